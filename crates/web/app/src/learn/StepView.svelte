<!-- One step of a lesson: its picture on the felt, and its words beside or below that. -->
<script lang="ts">
  import type { Step } from "./lesson";
  import Quiz from "./Quiz.svelte";

  const { step }: { step: Step } = $props();
</script>

<div class="step">
  <h3>{step.title}</h3>
  <figure><step.picture.Drawing {...step.picture.props} /></figure>
  <div class="stack words">
    {#each step.paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
    {#if step.question}<Quiz question={step.question} />{/if}
  </div>
</div>

<style>
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px 24px;
  }

  h3 {
    font-size: 1.25rem;
  }

  /* A picture sizes its cards and its text by the width of this box. */
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    margin: 0;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: radial-gradient(ellipse at 50% 42%, var(--felt) 35%, var(--felt-edge) 110%) var(--felt);
    color: var(--on-felt);
    container-type: inline-size;
  }

  .words {
    align-content: start;
    gap: 10px;
    line-height: 1.55;
  }

  /* No picture is much higher than it is wide, so one that is no wider than the page is high also fits. */
  @container (width >= 500px) {
    .step {
      --page-height: min(548px, 100dvh - 184px);
      grid-template: auto 1fr / min(60%, var(--page-height)) minmax(0, 1fr);
    }

    figure {
      grid-area: 1 / 1 / 3;
      align-self: start;
      min-height: var(--page-height);
    }

    @media (width >= 1040px) {
      .words {
        font-size: 1rem;
      }
    }

    @media (height < 500px) {
      .step {
        --page-height: calc(100dvh - 146px);
        grid-template-columns: 256px minmax(0, 1fr);
        gap: 6px 16px;
      }
    }
  }
</style>
