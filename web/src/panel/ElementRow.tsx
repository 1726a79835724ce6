import { useBoard } from "../boards/BoardContext";
import { select } from "./viewport";

interface Props {
  id?: string;
  title: string;
  detail?: string;
  /** Where the row leads instead. */
  onOpen?: () => void;
}

/** A row that leads to its element on the canvas. With nowhere to lead, as for one that is gone, it is plain text. */
export function ElementRow({ id, title, detail, onOpen }: Props) {
  const { api } = useBoard();
  const open = onOpen ?? (id && api ? () => void select(api, id) : undefined);
  const content = (
    <span>
      {title}
      {detail && <small className="bw-muted">{detail}</small>}
    </span>
  );
  return (
    <li>
      {open ? (
        <button type="button" className="panel-row" onClick={open}>
          {content}
        </button>
      ) : (
        <div className="panel-row">{content}</div>
      )}
    </li>
  );
}
