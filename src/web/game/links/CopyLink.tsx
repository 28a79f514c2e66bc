import { useRef, useState, type ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";

export function CopyLink({ link, label }: { link: string; label: string }): ReactElement {
  const { t } = useSpeaker();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy() {
    input.current?.select();
    // The clipboard API is missing on plain HTTP. If this fails too, the link is at least selected.
    if (document.execCommand("copy")) setCopied(link);
  }

  return (
    <div className="heading-row">
      <input ref={input} readOnly value={link} aria-label={label} onFocus={(event) => event.target.select()} />
      <PlainButton onClick={copy} aria-live="polite">
        {t(copied === link ? "links.copied" : "links.copy")}
      </PlainButton>
    </div>
  );
}
