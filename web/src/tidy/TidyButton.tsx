import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useTidy } from "./useTidy";

export function TidyButton() {
  const { t } = useMessages();
  const { tidy, running } = useTidy();
  return (
    <Button style={{ justifySelf: "start" }} title={t("page.tidy-hint")} aria-busy={running} onClick={running ? undefined : tidy}>
      <Icon name="flow" />
      {t("page.tidy")}
    </Button>
  );
}
