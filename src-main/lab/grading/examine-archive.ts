export { examineArchive as run } from '../../grading/class/examine';
