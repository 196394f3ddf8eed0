<!-- A dialog with a table's invitation, as a link and a QR code. -->
<script lang="ts">
  import type { State } from "../generated/room";
  import InvitationDialog from "../people/InvitationDialog.svelte";
  import { request } from "../room/api";
  import { t } from "../room/prefs.svelte";

  const { table, close }: { table: State; close: () => void } = $props();

  const replace = (): Promise<unknown> => request(`/tables/${table.id}/invitation`, { method: "POST" });
</script>

<InvitationDialog
  title={t("Invite friends", "邀请朋友")}
  description={table.seats.some((seat) => seat.open)
    ? t(
        "Whoever opens this link can take an open seat, or watch. They need no account.",
        "打开这个链接就能入座或观战，无需注册。",
      )
    : t("Every seat is taken, so whoever opens this link watches.", "座位已满，打开这个链接的人可以观战。")}
  fragment="#/join/{table.id}/{table.invite}"
  note={table.listed
    ? t(
        "The room's members need no link: they see this table in their lobby.",
        "房间成员不需要链接，在大厅里就能看到这张牌桌。",
      )
    : undefined}
  replace={table.is_host ? replace : undefined}
  replaceWarning={t(
    "The old link stops working, and those who watch by it are sent away. Everyone who is seated stays.",
    "旧链接会失效，用它观战的人会被请出。已入座的人不受影响。",
  )}
  {close}
/>
