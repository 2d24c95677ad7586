// The names of what grading writes.
export const REPORTS = {
  page: 'index.html',
  json: 'grades.json',
  csv: 'grades.csv',
  semicolonCsv: 'grades-semicolons.csv',
  workbook: 'grades.xlsx',
  moodleWorksheet: 'moodle-worksheet.csv',
  moodleFeedback: 'moodle-feedback.zip',
  blackboard: 'blackboard-grades.csv',
};
export const FEEDBACK_FOLDER = 'feedback';
export const GRADESCOPE_FOLDER = 'gradescope';
export const MARKING_FILE_ENDING = '.marks.json';

const TEAM_REPORT = new RegExp(
  `(^|/)(${FEEDBACK_FOLDER}/[^/]+\\.html|${GRADESCOPE_FOLDER}/[^/]+/results\\.json)$`,
);

export const isTeamReport = (path: string): boolean => TEAM_REPORT.test(path);

/** Reports may have been written into the class's own folder. */
export function isReport(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return Object.values(REPORTS).includes(name) || name.endsWith(MARKING_FILE_ENDING) || isTeamReport(path);
}
