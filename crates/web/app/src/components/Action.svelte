<!-- A button on the table, which also registers its keyboard shortcut. -->
<script lang="ts">
  import { keyName, registerShortcuts } from "../room/keys.svelte";
  import { STEADY_MS } from "../room/taps";
  import { useControls } from "./actions";

  interface Props {
    label: string;
    key: string;
    run: () => void;
    disabled?: boolean;
    /** Why it is disabled. A press then says so in the prompt. */
    reason?: string;
    primary?: boolean;
    /** Whether the coach advises this action. */
    advised?: boolean;
    /** The label's amount in another unit, which shows where there is room. */
    detail?: string;
    /** A second press does no harm, so the button stays ready while the table changes. */
    repeatable?: boolean;
    /** When this changes, the button does something else, and so counts as new again. */
    meaning?: unknown;
  }

  const {
    label,
    key,
    run,
    disabled = false,
    reason,
    primary = false,
    advised = false,
    detail,
    repeatable = false,
    meaning,
  }: Props = $props();

  const controls = useControls();
  let isNew = $state(true);
  /** Whether the press that is under way began while the button was ready. */
  let wasReady = true;

  // A press on a button that has only just appeared, or on a new turn, was aimed at what was there before.
  const isReady = $derived(!isNew && (repeatable || controls()?.isSteady !== false));

  $effect(() => {
    void meaning;
    isNew = true;
    const timer = setTimeout(() => (isNew = false), STEADY_MS);
    return () => clearTimeout(timer);
  });

  function press(): void {
    const live = controls();
    if (!disabled && isReady) run();
    else if (disabled && live && reason) live.hint = reason;
  }

  registerShortcuts(() => [
    { keys: [key], label, run: press, disabled: disabled && !reason, once: !repeatable },
  ]);
</script>

<!-- A click leaves the focus where it was, so Enter and Space keep their meaning. -->
<button
  class={{ primary, lit: advised, off: disabled }}
  disabled={disabled && !reason}
  aria-disabled={disabled || !isReady}
  title={disabled ? reason : undefined}
  aria-keyshortcuts={key === " " ? "Space" : key}
  onpointerdown={() => (wasReady = isReady)}
  onclick={(event) => (wasReady || event.detail === 0) && press()}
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
  :global(.buttons:has(.lit)) button:not(.off) {
    background: #f1ecdd;
  }

  :global(.buttons:has(.lit)) button.lit:not(.off) {
    background: var(--accent);
  }

  button.off {
    background: rgb(0 0 0 / 0.2);
    box-shadow: none;
    color: rgb(255 255 255 / 0.42);
  }

  @media (hover: hover) {
    button:not(.off):hover {
      filter: brightness(1.05);
    }
  }

  button:not(.off):active {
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
    font-size: 0.6875rem;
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

  @container (height < 460px) {
    button {
      min-height: 40px;
    }
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
