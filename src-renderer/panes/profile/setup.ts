import { api } from '../../api/api';

export default function setUpProfile(): void {
  // A window before this one may have left the model on.
  void api.timing.setProfile(null);
}
