<!-- The kinds of piece in an army, strongest first, and how many there are of each. -->
<script lang="ts">
  import { t } from "../../room/prefs.svelte";
  import { countOf, kinds } from "./pieces";
  import Token from "./Token.svelte";

  const groups = $derived([
    { title: t("Nine ranks, strongest first", "九种军衔，从大到小"), kinds: kinds().slice(0, 9) },
    { title: t("Three special pieces", "三种特殊棋子"), kinds: kinds().slice(9) },
  ]);
</script>

<div class="army">
  {#each groups as { title, kinds } (title)}
    <p>{title}</p>
    <ol>
      {#each kinds as [letter, name] (letter)}
        <li>
          <Token {letter} seat={0} />
          <!-- A Chinese piece bears its whole name already. -->
          <span>{t(name, "")} <b>×{countOf(letter)}</b></span>
        </li>
      {/each}
    </ol>
  {/each}
</div>

<style>
  .army {
    --piece: 12cqw;
    display: grid;
    gap: 2.5cqw;
    padding: 4cqw 2cqw;
    font-size: clamp(0.6875rem, 3cqw, 0.875rem);
    line-height: 1.25;
    text-align: center;
  }

  p {
    font-size: 1.15em;
    font-weight: 600;
  }

  ol + p {
    margin: 1cqw 3cqw 0;
    padding-top: 3cqw;
    border-top: 1px solid #fff3;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 2.5cqw 0;
    justify-content: center;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 0.8cqw;
    align-items: center;
    width: 20%;
  }

  b {
    display: block;
  }
</style>
