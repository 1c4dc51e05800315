import type { ComponentChild, ComponentChildren } from "preact";
import { siteName } from "../api/site";
import { useTitle } from "../ui/Page";
import { t } from "./texts";

interface Props {
  title: string;
  mark?: ComponentChild;
  /** The site's own page for the same thing. */
  path: string;
  foot?: ComponentChild;
  children: ComponentChildren;
}

/** Fills the frame, whatever its size: a bar that leads to the site, the content, and what stays under it. */
export function Frame({ title, mark, path, foot, children }: Props) {
  useTitle(title);
  const open = t().embeds.open(siteName());
  return (
    <div class="embed">
      <header class="embed-bar">
        {mark}
        <h1 title={title}>{title}</h1>
        <a href={path} target="_blank" aria-label={open} title={open}>
          <img src="/icon.svg" alt="" />
          <bdi>{siteName()}</bdi>
        </a>
      </header>
      <main class="embed-content">{children}</main>
      {foot && <footer class="embed-foot">{foot}</footer>}
    </div>
  );
}
