<!-- Shows markup that the arena has made. A shadow root keeps its styles and the app's apart. -->
<script lang="ts">
  const { html, css }: { html: string; css: string } = $props();

  // An unchanged report is not drawn again, so what the reader has unfolded stays open.
  const markup = $derived(html);
  const styles = $derived(css);

  function render(host: HTMLElement): void {
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = markup;
  }
</script>

<div {@attach render}></div>

<style>
  div {
    margin: -14px 0 -4px;
  }
</style>
