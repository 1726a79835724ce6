import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorText } from "../ui/ErrorText";
import { Icon } from "../ui/Icon";
import "./graph.css";

const VARIABLES = "NEO4J_URI=bolt://localhost:3587\nNEO4J_USER=neo4j\nNEO4J_PASSWORD=…";

export function Setup() {
  const { t } = useMessages();
  return (
    <div className="graph-setup">
      <p>{t("page-graph.setup")}</p>
      <pre>{VARIABLES}</pre>
      <p className="bw-muted">{t("page-graph.setup-local")}</p>
    </div>
  );
}

export function Waiting({ children }: { children: string }) {
  return (
    <p className="graph-waiting bw-muted" role="status">
      <Icon name="saving" />
      {children}
    </p>
  );
}

export function Failure({ children, onRetry }: { children: string; onRetry(): void }) {
  const { t } = useMessages();
  return (
    <div className="graph-failure">
      <ErrorText>{children}</ErrorText>
      <Button onClick={onRetry}>{t("page-graph.retry")}</Button>
    </div>
  );
}
