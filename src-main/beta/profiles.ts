export const PROFILE_IDS = ['course', 'sutd', 'mit-java', 'mit-browser'] as const;

export type ProfileId = (typeof PROFILE_IDS)[number];

/** What differs between the simulators of the Beta. Plain data, which every `Program` carries. */
export interface MachineProfile {
  id: ProfileId;
  branchOpcodes: { BEQ: number; BNE: number };
  hasXnor: boolean;
  /** Where each event enters the supervisor. Reset and illegal instructions are the same everywhere. */
  vectors: { segmentation?: number; clock: number; keyboard: number; mouse: number };
  /** The browser's machine was written anew: its memory, clock, keyboard, WRCHAR, RANDOM and cache all differ. */
  family: 'java' | 'browser';
}

export const COURSE_PROFILE: MachineProfile = {
  id: 'course',
  branchOpcodes: { BEQ: 0x1d, BNE: 0x1e },
  hasXnor: false,
  vectors: { clock: 8, keyboard: 12, mouse: 16 },
  family: 'java',
};

const MIT_OPCODES = { branchOpcodes: { BEQ: 0x1c, BNE: 0x1d }, hasXnor: true };

export const PROFILES: Record<ProfileId, MachineProfile> = {
  course: COURSE_PROFILE,
  sutd: { ...COURSE_PROFILE, id: 'sutd', hasXnor: true },
  'mit-java': { ...COURSE_PROFILE, id: 'mit-java', ...MIT_OPCODES },
  'mit-browser': {
    id: 'mit-browser',
    ...MIT_OPCODES,
    vectors: { segmentation: 8, clock: 12, keyboard: 16, mouse: 20 },
    family: 'browser',
  },
};
