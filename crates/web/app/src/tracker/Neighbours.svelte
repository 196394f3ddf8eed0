<!-- Goes from an imported hand's replay to the hand above or below it in the list. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import { t } from "../room/prefs.svelte";
  import { trail } from "./trail";

  const { hand }: { hand: number } = $props();

  const index = $derived(trail.hands.findIndex(({ id }) => id === hand));
  const steps = $derived([
    { Icon: ChevronLeft, label: t("Previous hand", "上一局"), to: trail.hands[index - 1] },
    { Icon: ChevronRight, label: t("Next hand", "下一局"), to: trail.hands[index + 1] },
  ]);

  $effect(() => {
    trail.opened = hand;
  });
</script>

{#if index >= 0 && trail.hands.length > 1}
  {#each steps as { Icon, label, to } (Icon)}
    <!-- The hand is replaced in the history, so that the browser's Back leads to the list. -->
    <button
      class="button icon quiet"
      aria-label={label}
      disabled={!to}
      onclick={() => location.replace(`#${to?.path}`)}
    >
      <Icon size={20} />
    </button>
  {/each}
{/if}
