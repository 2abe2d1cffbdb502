export function startDrag(event: DragEvent, data: object): void {
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** The document that has been dropped, if it was one. */
export function droppedBy(event: DragEvent): Promise<unknown> {
  const { uuid }: { uuid?: string } = foundry.applications.ux.TextEditor.implementation.getDragEventData(
    event,
  ) as object;
  return fromUuid(uuid ?? "");
}
