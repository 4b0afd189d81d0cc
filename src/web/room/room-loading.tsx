import { Header } from "../header.js";

/** Stands in for a room that has not opened. */
export function RoomLoading({ status, cause }: { status: string; cause: string }) {
  return (
    <>
      <Header />
      <main class="room-loading">
        <p role="status">{status}</p>
        <p>{cause}</p>
        <a class="button" href="./">
          Play on this device
        </a>
      </main>
    </>
  );
}
