import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../rules/game.js";
import { MarkShape } from "./board/mark-shape.js";
import { CopyLink } from "./controls/copy-link.js";
import { IconButton } from "./controls/icon.js";
import { linkTo } from "./link.js";
import { usePreference } from "./preferences.js";
import { useSounds } from "./sounds.js";

interface Props {
  readonly game: Game;
  readonly shown: Game;
  readonly roomLink: string | undefined;
  readonly say: (text: string) => void;
  readonly children: ComponentChildren;
}

export function Logo() {
  return (
    <h1 aria-label="Noughts">
      N<MarkShape mark="O" />
      ughts
    </h1>
  );
}

export function Header({ game, shown, roomLink, say, children }: Props) {
  return (
    <header>
      <Logo />
      {children}
      <CopyLink
        label={`Copy a link to this ${roomLink ? "room" : "position"}`}
        link={roomLink ?? linkTo(shown)}
        onCopied={() => say("Link copied.")}
      />
      <SoundButton game={game} />
      <ThemeButton />
    </header>
  );
}

function SoundButton({ game }: { game: Game }) {
  const [sound, setSound] = usePreference("sound");
  const muted = sound === "off";
  useSounds(game, !muted);
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label="Mute"
      aria-pressed={muted}
      onClick={() => setSound(muted ? "on" : "off")}
    />
  );
}

function ThemeButton() {
  const [theme, setTheme] = usePreference("theme");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  }, [theme]);

  // Switching back to what the device shows means following the device again.
  const opposite = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark");
  return (
    <IconButton
      icon="theme"
      label="Switch between light and dark"
      onClick={() => setTheme(theme === opposite() ? "system" : opposite())}
    />
  );
}
