/** What an assignment may hold. Past any of these it is refused, before anything runs. */
export const ASSIGNMENT_LIMITS = {
  files: 500,
  megabytes: 50,
  yamlKilobytes: 256,
  /** Uses of YAML anchors, those within others counted as often as they are reached. */
  aliases: 200,
  tests: 200,
  repeat: 1000,
  /** The runs of all tests together. */
  runs: 20_000,
  handInFiles: 20,
  teamSize: 10,
} as const;
