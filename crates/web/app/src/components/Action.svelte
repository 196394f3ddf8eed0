<!-- A button on the table, which also registers its keyboard shortcut. -->
<script lang="ts">
  import { keyName, registerShortcuts } from "../room/keys.svelte";

  interface Props {
    label: string;
    key: string;
    run: () => void;
    disabled?: boolean;
    primary?: boolean;
    /** Whether the coach advises this action. */
    advised?: boolean;
    /** The label's amount in another unit, which shows where there is room. */
    detail?: string;
  }

  const { label, key, run, disabled = false, primary = false, advised = false, detail }: Props = $props();

  registerShortcuts(() => [{ keys: [key], label, run, disabled }]);
</script>

<!-- A click leaves the focus where it was, so Enter and Space keep their meaning. -->
<button
  class={{ primary, lit: advised }}
  {disabled}
  aria-keyshortcuts={key === " " ? "Space" : key}
  onclick={() => run()}
  onmousedown={(event) => event.preventDefault()}
>
  {label}{#if detail}<small aria-hidden="true">{detail}</small>{/if}<kbd aria-hidden="true">
    {keyName(key)}
  </kbd>
</button>

<style>
  button {
    position: relative;
    flex: 0 1 var(--action, 132px);
    min-width: 0;
    min-height: 46px;
    padding: 0 6px;
    border-radius: 10px;
    background: #f1ecdd;
    box-shadow: var(--shadow);
    color: #22201b;
    font-weight: 600;
    line-height: 1.1;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .lit {
    box-shadow:
      0 0 0 2px var(--plate),
      0 0 0 4.5px #fff,
      0 0 18px 4px rgb(255 255 255 / 0.45);
  }

  /* While a button is advised, no other has the accent colour. */
  :global(.buttons:has(.lit)) button:not(:disabled) {
    background: #f1ecdd;
  }

  :global(.buttons:has(.lit)) button.lit:not(:disabled) {
    background: var(--accent);
  }

  button:disabled {
    background: rgb(0 0 0 / 0.2);
    box-shadow: none;
    color: rgb(255 255 255 / 0.42);
  }

  button:not(:disabled):hover {
    filter: brightness(1.05);
  }

  button:not(:disabled):active {
    transform: translateY(1px);
  }

  button:focus-visible {
    outline-color: #fff;
  }

  small {
    margin-left: 6px;
    font-weight: 400;
  }

  kbd {
    position: absolute;
    top: 3px;
    right: 6px;
    font: inherit;
    font-size: 0.625rem;
    opacity: 0.75;
  }

  @container (width < 640px) {
    button {
      min-width: min-content;
      font-size: 0.875rem;
    }

    small,
    kbd {
      display: none;
    }
  }
</style>
