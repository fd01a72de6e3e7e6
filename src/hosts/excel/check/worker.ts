// The check only asks whether a worker of ours may start.
postMessage("started");
