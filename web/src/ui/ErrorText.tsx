import type { ReactNode } from "react";

/** Says at once what went wrong, if anything did. */
export function ErrorText({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p className="bw-error" role="alert">
      {children}
    </p>
  );
}
