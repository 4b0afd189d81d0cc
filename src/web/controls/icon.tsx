import type { ComponentProps } from "preact";

/** Strokes on a 24×24 grid. */
const ICONS = {
  new: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
  redo: "m15 5 5 5-5 5m5-5H9.5a4.5 4.5 0 0 0 0 9H13",
  hint: "M9.5 17c0-3-3.5-3.7-3.5-8a6 6 0 0 1 12 0c0 4.3-3.5 5-3.5 8zm1 4h3",
  outcomes:
    "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5s-7-2-9.5-6.5zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  review: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20",
  resign: "M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  rematch: "M4 11V10a4 4 0 0 1 4-4h11m-3-3 3 3-3 3m4 4v1a4 4 0 0 1-4 4H5m3-3-3 3 3 3",
  invite: "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M3 20c0-3.5 2.5-5.5 6-5.5s6 2 6 5.5m4-12v6m-3-3h6",
  link: "M9.5 14.5l5-5M11 6.5 12.5 5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5c1 1.5 1 3.5 0 5M19 7c2.2 3 2.2 7 0 10",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5",
  theme: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0m8-8v16m0-10.5 4-4m-4 9L19 8m-7 11 8-7.5",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  open: "m7 10 5 5 5-5",
  close: "m6 6 12 12m0-12L6 18",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<"button">) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
