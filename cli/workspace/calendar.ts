import { existsSync } from 'node:fs';
import { calendarShape, type Calendar } from '@/lib/support/calendar';
import { fileFormat } from './format';
import type { Entry } from './pulled';
import type { Workspace } from './workspace';

const FILE = 'calendar.json';
const format = fileFormat('calendar', 1, calendarShape);

export function readCalendar(workspace: Workspace): Calendar {
  return (existsSync(workspace.path(FILE)) && workspace.readOrSkip(FILE, format.parse)) || { providers: {} };
}

export const calendarEntry = (calendar: Calendar): Entry => [FILE, format.serialize(calendar)];
