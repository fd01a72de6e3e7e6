/** For the page inside a dialog: listens to the pane, and gives the way to answer. Null elsewhere. */
export async function joinPane(
  onMessage: (message: string) => void,
): Promise<((message: string) => void) | null> {
  if (typeof Office === "undefined") return null;
  const { host } = await Office.onReady();
  const { ui } = Office.context;
  if (!host || !ui.messageParent) return null;
  const hear = ({ message, origin }: Office.DialogParentMessageReceivedEventArgs): void => {
    if (!origin || origin === location.origin) onMessage(message);
  };
  const { status } = await new Promise<Office.AsyncResult<void>>((done) =>
    ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, hear, done),
  );
  const isListening = status === Office.AsyncResultStatus.Succeeded;
  return isListening ? (message) => ui.messageParent(message) : null;
}
