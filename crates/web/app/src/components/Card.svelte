<!-- A playing card as SVG, as wide as `--card`. It can be read from its corner alone. -->
<script lang="ts" module>
  const SUITS: Record<string, { path: string; name: [string, string] }> = {
    s: {
      path: "M5 .3C2.3 2.9.6 4.2.6 5.9c0 1.2.9 2 2 2 .8 0 1.5-.4 1.9-1-.1 1.2-.5 2.1-1.2 2.8h3.4c-.7-.7-1.1-1.6-1.2-2.8.4.6 1.1 1 1.9 1 1.1 0 2-.8 2-2C9.4 4.2 7.7 2.9 5 .3z",
      name: ["spades", "黑桃"],
    },
    h: {
      path: "M5 9.5C1.8 6.7.4 4.9.4 3.1.4 1.7 1.5.7 2.8.7c.9 0 1.7.5 2.2 1.4C5.5 1.2 6.3.7 7.2.7c1.3 0 2.4 1 2.4 2.4 0 1.8-1.4 3.6-4.6 6.4z",
      name: ["hearts", "红桃"],
    },
    c: {
      path: "M5 .3a2.2 2.2 0 0 0-1.7 3.6 2.2 2.2 0 1 0 1.2 3.1c-.1 1.2-.5 2-1.2 2.7h3.4c-.7-.7-1.1-1.5-1.2-2.7a2.2 2.2 0 1 0 1.2-3.1A2.2 2.2 0 0 0 5 .3z",
      name: ["clubs", "梅花"],
    },
    d: { path: "M5 .1Q6.7 2.9 8.9 5 6.7 7.1 5 9.9 3.3 7.1 1.1 5 3.3 2.9 5 .1z", name: ["diamonds", "方块"] },
  };
  /** A court card has no portrait. Its suit symbol wears one of these hats. */
  const HATS: Record<string, string> = {
    K: "M2 14 0 3l6 5 5-8 5 8 6-5-2 11zm0 1.2h18V17H2z",
    Q: "M3 17Q3 11 0 8q6 0 8 4 0-6 3-9 3 3 3 9 2-4 8-4-3 3-3 9zM11-.6a1.5 1.5 0 1 0 .01 0z",
    J: "M4 14V7.5l3.8 3L11 6l3.2 4.5 3.8-3V14zm0 1.2h14V17H4z",
  };
  /** The path of a jester's cap, which is drawn on both jokers. */
  const JESTER =
    "M5 24Q6 15 2 14q7-4 10 3 0-9 3-13 3 4 3 13 3-7 10-3-4 1-3 10zm0 1.5h20V28H5zM2 15a2 2 0 1 0 .01 0zM15 0a2 2 0 1 0 .01 0zM28 15a2 2 0 1 0 .01 0z";
</script>

<script lang="ts">
  import { prefs, t } from "../room/prefs.svelte";

  /**
   * `card` is written like `As` or `Th`, or is `B` or `R` for a joker, or `null` for a card that lies face
   * down. `bold` enlarges the corner, for cards that do not overlap much.
   */
  const { card, bold = false }: { card: string | null; bold?: boolean } = $props();

  const rank = $derived(card?.[0] === "T" ? "10" : (card?.[0] ?? ""));
  const suit = $derived(SUITS[card?.[1] ?? ""]);
  const ink = $derived.by(() => {
    const inks: Record<string, string> = {
      h: "#c0271f",
      d: "#c0271f",
      R: "#c0271f",
      ...(prefs.fourColours && { d: "#1859b8", c: "#14713a" }),
    };
    // The last character is the suit, or the letter of a joker.
    return inks[card?.at(-1) ?? ""] ?? "#1c1f24";
  });
  const name = $derived.by(() => {
    if (!card) return t("face-down card", "暗牌");
    if (!suit) return card === "R" ? t("red joker", "大王") : t("black joker", "小王");
    return t(`${rank} of ${suit.name[0]}`, suit.name[1] + rank);
  });
</script>

<svg viewBox="0 0 50 70" role="img" aria-label={name} fill={ink}>
  <rect
    x=".25"
    y=".25"
    width="49.5"
    height="69.5"
    rx="4.5"
    fill="#fdfbf6"
    stroke="#b9b2a2"
    stroke-width=".5"
  />
  {#if !card}
    <rect x="3" y="3" width="44" height="64" rx="2.5" fill="#8c3a32" />
    <g fill="none" stroke="#e7c9a4" stroke-width=".7">
      <rect x="6" y="6" width="38" height="58" rx="1" />
      <path d="M25 13 39 35 25 57 11 35zM25 22l8 13-8 13-8-13z" />
    </g>
    <path d="M25 30l3 5-3 5-3-5z" fill="#e7c9a4" />
  {:else if suit}
    <!-- The corner has the rank above a small suit. A 10 is squeezed, since it has two digits. -->
    {const size = $derived(bold ? 24 : 15.5)}
    {const middle = $derived(bold ? 12.5 : 8.3)}
    <text
      x={middle + (bold && rank === "10" ? 3 : 0)}
      y={size}
      font-size={size}
      textLength={rank === "10" ? size * (bold ? 1.05 : 0.88) : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {rank}
    </text>
    <path d={suit.path} transform={bold ? "translate(6 28) scale(1.3)" : "translate(3 19) scale(1.05)"} />
    {#if HATS[rank]}
      <path
        d={HATS[rank]}
        fill={rank === "J" ? "#7d8794" : "#c79a34"}
        transform={bold ? "translate(24.5 28) scale(.82)" : "translate(22 23)"}
      />
    {/if}
    <path
      d={suit.path}
      transform={HATS[rank] ? "translate(22 42.5) scale(2.2)" : "translate(21 39.5) scale(2.55)"}
    />
  {:else}
    <!-- A joker's name runs down its edge. `t` also picks the font size, since the Chinese name is shorter. -->
    {#each t("JOKER", card === "R" ? "大王" : "小王") as letter, index (index)}
      {const size = $derived(Number(t("10.5", "12.5")))}
      <text x="8.3" y={3 + (index + 1) * size} font-size={size}>{letter}</text>
    {/each}
    <path d={JESTER} transform="translate(21 37) scale(.88)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card);
    border-radius: 9% / 6.4%;
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.35);
  }

  text {
    font-weight: 700;
    font-variant-numeric: normal;
    text-anchor: middle;
  }
</style>
