<!-- Draws the blocks of a coach's panel: text, facts, bars and grids. -->
<script lang="ts">
  import type { Block } from "../generated/room";

  const { blocks }: { blocks: Block[] } = $props();

  /** Gives a CSS gradient with a band for each action's share, and the most aggressive action on the left. */
  function bands({ legend }: Block & { type: "grid" }, shares: number[]): string {
    const widths = legend.map(([, shade], index) => [shade, 100 * (shares[index] ?? 0)] as const);
    const stops: string[] = [];
    let edge = 0;
    for (const [shade, width] of widths.reverse()) {
      stops.push(`var(--shade-${shade}) ${edge}% ${edge + width}%`);
      edge += width;
    }
    return `linear-gradient(to right, ${stops.join()}, transparent 0)`;
  }
</script>

<div class="blocks">
  {#each blocks as block, index (index)}
    {#if block.type === "text" || block.type === "note"}
      <p class={{ note: block.type === "note" }}>{block.text}</p>
    {:else if block.type === "facts"}
      <dl>
        {#each block.facts as [name, value], index (index)}<div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>{/each}
      </dl>
    {:else if block.type === "bars"}
      <ul>
        {#each block.bars as { label, figure, length, detail, is_best }, index (index)}
          <li class={{ best: is_best }}>
            <p class="bar">
              <span>{label}</span><b>{figure}</b>{#if length !== null}<i style:scale="{length} 1"></i>{/if}
            </p>
            {#if detail}<p class="note">{detail}</p>{/if}
          </li>
        {/each}
      </ul>
    {:else}
      <figure>
        <figcaption class="note">{block.caption}</figcaption>
        <div
          class="grid"
          role="img"
          aria-label={block.caption}
          style:grid-template-columns="repeat({Math.sqrt(block.cells.length)}, 1fr)"
        >
          {#each block.cells as [label, shares], index (index)}
            <span
              class={{ marked: index === block.marked }}
              style:background-image={bands(block, shares)}
              title={[
                label,
                ...block.legend.map(([name], index) => `${name} ${Math.round(100 * (shares[index] ?? 0))}%`),
              ].join("\n")}
            >
              {label}
            </span>
          {/each}
        </div>
        <p class="legend note">
          {#each block.legend as [name, shade], index (index)}<span>
              <i style:background="var(--shade-{shade})"></i>{name}
            </span>{/each}
        </p>
      </figure>
    {/if}
  {/each}
</div>

<style>
  .blocks {
    --shade-fold: #b4c6dc;
    --shade-call: #86c9a0;
    --shade-small: #f6d38a;
    --shade-medium: #f2a668;
    --shade-large: #ec837b;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .note {
    color: var(--muted);
    font-size: 0.75rem;
  }

  dl div,
  .bar {
    display: flex;
    gap: 12px;
    justify-content: space-between;
  }

  dl div + div {
    margin-top: 2px;
  }

  dt {
    flex: none;
    max-width: 60%;
    color: var(--muted);
  }

  dd {
    text-align: right;
  }

  li + li {
    margin-top: 6px;
  }

  .bar {
    position: relative;
    padding-bottom: 4px;
  }

  .bar b {
    flex: none;
    max-width: 60%;
    font-weight: 550;
    text-align: right;
  }

  .bar i {
    position: absolute;
    inset: auto 0 1px;
    height: 3px;
    background: var(--muted);
    opacity: 0.5;
    transform-origin: left;
  }

  .best .bar {
    color: var(--link);
    font-weight: 650;
  }

  .best i {
    background: var(--link);
    opacity: 1;
  }

  figure {
    display: grid;
    gap: 4px;
    margin: 0;
  }

  .grid {
    display: grid;
    gap: 1px;
    max-width: 380px;
    color: #1c1f24;
    font-size: 0.5625rem;
    line-height: 2.2;
    text-align: center;
    overflow-wrap: normal;
  }

  .grid span {
    min-width: 0;
    background-color: #e4dfd3;
  }

  .marked {
    z-index: 1;
    outline: 2px solid var(--text);
    font-weight: 700;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }

  .legend i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 4px;
    border-radius: 2px;
  }
</style>
