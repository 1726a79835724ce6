import { useMemo } from "react";
import type { Version } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";

/** How versions are called and dated, in the time zone of the reports. */
export function useWording() {
  const { t, lang } = useMessages();
  const timeZone = useBoard().settings?.timezone || undefined;
  return useMemo(() => {
    const dated = (style: Intl.DateTimeFormatOptions) => {
      const format = new Intl.DateTimeFormat(lang, { ...style, timeZone });
      return ({ kept }: Version) => format.format(new Date(kept));
    };
    return {
      title: ({ name, reason }: Version) => name || t(`history.reason-${reason}`),
      day: dated({ dateStyle: "long" }),
      time: dated({ timeStyle: "short" }),
      moment: dated({ dateStyle: "medium", timeStyle: "short" }),
    };
  }, [t, lang, timeZone]);
}
