const paths = {
  alert: "M12 4 2.8 19.5h18.4zM12 10v4m0 2.8v.1",
  analyze: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15.5 15.5 21 21M7.5 10.5l2.2 2.2 3.8-4",
  boards: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clipboard: "M9 5H6v16h12V5h-3M9 3h6v4H9zM9 12h6M9 16h4",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  document: "M14 3H6v18h13V8zM14 3v5h5M9.5 13h6M9.5 17h6",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 16v4h16v-4",
  flow: "M3 4h9v6H3zM7.5 10v6.5H12m0 0 4.5-4.5 4.5 4.5-4.5 4.5z",
  folder: "M3 5h6l3 3h9v11H3z",
  graph: "M6 3.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM18.5 6.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM10 16a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 6.6 16 8.4M6.8 8.4l2.4 7.7m2.5.5 5.1-5.7",
  handOver: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 13v7h14v-7",
  history: "M3.5 12A8.5 8.5 0 1 0 6 6L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5m0-8v.1",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  offline: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
  pencil: "M4 20h4L19.5 8.5l-4-4L4 16zM13.5 6.5l4 4",
  plus: "M12 5v14M5 12h14",
  restore: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  review: "M4 5h16v12H10l-4 3.5V17H4zM9 11l2.2 2.2L15 9",
  saving: "M20 11a8 8 0 0 0-15.5-2M4 5v4h4M4 13a8 8 0 0 0 15.5 2m.5 4v-4h-4",
  source: "M4 6h16M4 12h7M4 18h7m3.5-2.5L17 18l4-5",
  trash: "M4 7h16M10 11v6M14 11v6M6 7l1 13h10l1-13M9 7V4h6v3",
};

export type IconName = keyof typeof paths;

/** A line icon in Excalidraw's manner: one of ours by `name`, or any `path` on a 24 × 24 grid. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg className="bw-icon" viewBox="0 0 24 24" aria-hidden="true" focusable="false">
      <path d={"name" in props ? paths[props.name] : props.path} />
    </svg>
  );
}
