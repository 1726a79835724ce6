import { MainMenu } from "@excalidraw/excalidraw";
import { LANES_ICON } from "../editing/Palette";
import { showLanes } from "../editing/useLanesDialog";
import { showHandOver } from "../export/useHandOver";
import { showGraphDialog } from "../graph/useGraphDialog";
import { chooseLanguage, useMessages } from "../i18n";
import { useImport } from "../import/useImport";
import { useTidy } from "../tidy/useTidy";
import { enterPanel } from "../panel/sidebar";
import { Icon } from "../ui/Icon";
import { notify } from "../ui/notices";
import { setPreferences, usePreferences } from "../ui/preferences";
import { useBoard } from "./BoardContext";
import { pickBoardFile } from "./boardFromFile";
import type { Workspace } from "./Workspace";

const { Item, ItemCustom, Separator, DefaultItems } = MainMenu;

export function Menu({ workspace, onShowBoards }: { workspace: Workspace; onShowBoards(): void }) {
  const { t } = useMessages();
  const { theme, langCode } = usePreferences();
  const { pickDocument, pasteText } = useImport();
  const { api } = useBoard();
  const { tidy } = useTidy();
  return (
    <MainMenu>
      <Item icon={<Icon name="document" />} onSelect={() => pickDocument()}>
        {t("page.import-document")}
      </Item>
      <Item icon={<Icon name="clipboard" />} onSelect={() => pasteText()}>
        {t("page.import-text")}
      </Item>
      <Item icon={<Icon name="flow" />} onSelect={tidy}>
        {t("page.tidy")}
      </Item>
      <Item icon={<Icon path={LANES_ICON} />} onSelect={() => showLanes()}>
        {t("editing.edit-lanes")}
      </Item>
      <Item icon={<Icon name="source" />} onSelect={() => void (api && enterPanel(api, "source"))}>
        {t("source.open")}
      </Item>
      <Item icon={<Icon name="review" />} onSelect={() => void (api && enterPanel(api, "review"))}>
        {t("workbench.start-review")}
      </Item>
      <Item icon={<Icon name="graph" />} onSelect={() => showGraphDialog("sync")}>
        {t("page-graph.sync")}
      </Item>
      <Item icon={<Icon name="handOver" />} onSelect={showHandOver}>
        {t("page-export.open")}
      </Item>
      <Separator />
      <Item icon={<Icon name="boards" />} onSelect={onShowBoards}>
        {t("page.all-boards")}
      </Item>
      <Item icon={<Icon name="plus" />} onSelect={() => void workspace.create(t("page.untitled"))}>
        {t("page.new-board")}
      </Item>
      <Item icon={<Icon name="folder" />} onSelect={() => pickBoardFile(workspace)}>
        {t("page.open-file")}
      </Item>
      <Item icon={<Icon name="graph" />} onSelect={() => showGraphDialog("pull")}>
        {t("page-graph.pull")}
      </Item>
      <DefaultItems.Export />
      <DefaultItems.SaveAsImage />
      <Separator />
      <DefaultItems.ToggleTheme allowSystemTheme theme={theme} onSelect={(chosen) => setPreferences({ theme: chosen })} />
      <ItemCustom>
        <select
          className="dropdown-select dropdown-select__language bw-language"
          aria-label={t("page.language")}
          value={langCode}
          onChange={(event) => void chooseLanguage(event.target.value).catch(() => notify(t("page.language-not-loaded"), "error"))}
        >
          <option value="en">English</option>
          <option value="ru-RU">Русский</option>
        </select>
      </ItemCustom>
      <Separator />
      <DefaultItems.SearchMenu />
      <DefaultItems.Help />
      <DefaultItems.ClearCanvas />
      <DefaultItems.ChangeCanvasBackground />
    </MainMenu>
  );
}
