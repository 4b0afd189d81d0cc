import { Sheet } from "../controls/sheet.js";

export function ResignSheet({ onResign, onClose }: { onResign: () => void; onClose: () => void }) {
  const resign = (): void => {
    onClose();
    onResign();
  };
  return (
    <Sheet title="Resign this game?" onClose={onClose}>
      <p>It counts as a win for your friend.</p>
      <div class="offers">
        <button type="button" class="button primary" onClick={resign}>
          Yes, resign
        </button>
        <button type="button" class="button" onClick={onClose}>
          Play on
        </button>
      </div>
    </Sheet>
  );
}
