import type { Course } from "../../core/game/setup";
import { solvePicks } from "../../core/odds/best-play";

onmessage = ({ data }: MessageEvent<Course>): void => postMessage(solvePicks(data));
