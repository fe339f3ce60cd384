/** Why a sheet, a hand-in or saved work cannot be opened. */
import { GrundyError, type ErrorCode } from '../../engine/error';
import { fault, type Complaint } from '../../text/say';

/** What was being read: a sheet or its link, a hand-in as a file or as a code, or saved work or marks. */
export type Format = 'sheet' | 'link' | 'file' | 'code' | 'work' | 'marks';

export function refuse(complaint: Complaint, code: ErrorCode = 'syntax', argument?: string): never {
  throw new GrundyError({ code, ...complaint, argument });
}

export const tooLarge = (format: Format, most: number): Complaint =>
  fault(
    'document-too-large',
    '{format, select, sheet {This sheet is too large: the limit is {most, number} bytes.} ' +
      'link {This sheet’s link is too large: the limit is {most, number} bytes.} ' +
      'file {This hand-in is too large: the limit is {most, number} bytes.} ' +
      'code {This code is too large: the limit is {most, number} bytes.} ' +
      'marks {This file of marks is too large: the limit is {most, number} bytes.} ' +
      'other {This saved work is too large: the limit is {most, number} bytes.}}',
    { format, most },
  );

export const cutOff = (format: Format): Complaint =>
  fault(
    'document-damaged',
    '{format, select, link {This sheet’s link is damaged or incomplete.} code {This code is damaged or incomplete.} ' +
      'other {This saved work is damaged or incomplete.}} It may have been cut off when it was copied.',
    { format },
  );

export const notJson = (format: Format, reason: string): Complaint =>
  fault(
    'document-not-json',
    '{format, select, sheet {This sheet is not complete, valid JSON ({reason}).} ' +
      'file {This hand-in is not complete, valid JSON ({reason}).} ' +
      'marks {This file of marks is not complete, valid JSON ({reason}).} ' +
      'other {This saved work is not complete, valid JSON ({reason}).}}',
    { format, reason },
  );

export const tooNew = (format: Format): Complaint =>
  fault(
    'document-too-new',
    '{format, select, sheet {This sheet comes from a newer version of Grundy Playground.} ' +
      'file {This hand-in comes from a newer version of Grundy Playground.} ' +
      'code {This code comes from a newer version of Grundy Playground.} ' +
      'marks {This file of marks comes from a newer version of Grundy Playground.} ' +
      'other {This saved work comes from a newer version of Grundy Playground.}} Update or reload to open it.',
    { format },
  );

export const noVersion = (format: Format, latest: number): Complaint =>
  fault(
    'document-without-version',
    '{format, select, sheet {This sheet needs "version": {latest}.} file {This hand-in needs "version": {latest}.} ' +
      'marks {This file of marks needs "version": {latest}.} ' +
      'code {This code needs "version": {latest}.} other {This saved work needs "version": {latest}.}}',
    { format, latest },
  );
