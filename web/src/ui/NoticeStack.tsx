import { useMessages } from "../i18n";
import { Button, IconButton } from "./Button";
import { Icon } from "./Icon";
import { dismiss, useNotices } from "./notices";

const icons = { info: "info", success: "check", error: "alert" } as const;

export function NoticeStack() {
  const { t } = useMessages();
  return (
    <div className="bw-notices" aria-live="polite" onKeyDown={(event) => event.stopPropagation()}>
      {useNotices().map((notice) => (
        <div key={notice.message} className="bw-notice" role={notice.kind === "error" ? "alert" : undefined}>
          <span className={notice.kind === "error" ? "bw-error" : "bw-muted"}>
            <Icon name={icons[notice.kind]} />
          </span>
          <p>{notice.message}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon="close" label={t("page.close")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
