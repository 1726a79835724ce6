import { WelcomeScreen } from "@excalidraw/excalidraw";
import englishSample from "../../../testdata/samples/purchasing.en.md?raw";
import russianSample from "../../../testdata/samples/purchasing.ru.md?raw";
import { useMessages } from "../i18n";
import { useImport } from "../import/useImport";
import { Icon } from "../ui/Icon";
import logo from "../ui/logo.svg";
import { notify } from "../ui/notices";

const { Center, Hints } = WelcomeScreen;
const samples = { en: englishSample, ru: russianSample };

export function Welcome({ onShowBoards }: { onShowBoards(): void }) {
  const { t, lang } = useMessages();
  const { pickDocument, pasteText, importFile } = useImport();
  const sample = () => new File([samples[lang]], `${t("page.sample-name")}.md`, { type: "text/markdown" });

  const downloadSample = () => {
    const file = sample();
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    URL.revokeObjectURL(link.href);
    notify(t("page.sample-downloaded", { file: file.name }));
  };

  return (
    <WelcomeScreen>
      <Hints.MenuHint>{t("page.menu-hint")}</Hints.MenuHint>
      <Hints.ToolbarHint>{t("page.toolbar-hint")}</Hints.ToolbarHint>
      <Hints.HelpHint />
      <Center>
        <Center.Logo>
          <img className="bw-logo" src={logo} alt="" />
          <span className="bw-wordmark">Boardwise</span>
        </Center.Logo>
        <Center.Heading>{t("page.welcome")}</Center.Heading>
        <Center.Menu>
          <Center.MenuItem icon={<Icon name="document" />} onSelect={() => pickDocument()}>
            {t("page.import-document")}
          </Center.MenuItem>
          <Center.MenuItem icon={<Icon name="clipboard" />} onSelect={() => pasteText()}>
            {t("page.import-text")}
          </Center.MenuItem>
          <Center.MenuItem icon={<Icon name="flow" />} onSelect={() => void importFile(sample())}>
            {t("page.sample-board")}
          </Center.MenuItem>
          <Center.MenuItem icon={<Icon name="download" />} onSelect={downloadSample}>
            {t("page.sample-document")}
          </Center.MenuItem>
          <Center.MenuItem icon={<Icon name="boards" />} onSelect={onShowBoards}>
            {t("page.all-boards")}
          </Center.MenuItem>
        </Center.Menu>
      </Center>
    </WelcomeScreen>
  );
}
