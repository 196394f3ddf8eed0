<!-- The lobby's picture of Junqi. -->
<script lang="ts">
  import { t } from "../../room/prefs.svelte";
  import { COLOURS } from "./geometry";
  import Piece from "./Piece.svelte";
</script>

<svg viewBox="-72 -52 144 104">
  <rect x="-70" y="-50" width="140" height="100" rx="9" fill="var(--board)" />
  <path d="M-44-22h88v44h-88zM0-22v44" fill="none" stroke="#4a3f2b" stroke-width="4" />
  <path
    d="M-44-22h88v44h-88zM0-22v44"
    fill="none"
    stroke="var(--board)"
    stroke-width="2"
    stroke-dasharray="5"
  />
  <g transform="translate(-44 22)"><Piece colour={COLOURS[0]} kind={["9", t("", "司令")]} /></g>
  <g transform="translate(0 22)"><Piece colour={COLOURS[0]} kind={["B", t("", "炸弹")]} /></g>
  <g transform="translate(0 -22)"><Piece colour={COLOURS[1]} /></g>
  <g transform="translate(44 -22)"><Piece colour={COLOURS[3]} /></g>
</svg>

<style>
  svg {
    width: 10em;
  }
</style>
