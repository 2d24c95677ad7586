/** What differs between the simulators of the Beta. Plain data, which every `Program` carries. */
export interface MachineProfile {
  id: 'course';
  branchOpcodes: { BEQ: number; BNE: number };
  /** Where each interrupt enters the supervisor. Reset and illegal instructions are the same everywhere. */
  vectors: { clock: number; keyboard: number; mouse: number };
}

export const COURSE_PROFILE: MachineProfile = {
  id: 'course',
  branchOpcodes: { BEQ: 0x1d, BNE: 0x1e },
  vectors: { clock: 8, keyboard: 12, mouse: 16 },
};
