import { useBoard } from "../boards/BoardContext";
import { select } from "./viewport";

/** A row that leads to its element on the canvas. Without an id, as for one that is gone, it is plain text. */
export function ElementRow({ id, title, detail }: { id?: string; title: string; detail?: string }) {
  const { api } = useBoard();
  const content = (
    <span>
      {title}
      {detail && <small className="bw-muted">{detail}</small>}
    </span>
  );
  return (
    <li>
      {id && api ? (
        <button type="button" className="panel-row" onClick={() => void select(api, id)}>
          {content}
        </button>
      ) : (
        <div className="panel-row">{content}</div>
      )}
    </li>
  );
}
