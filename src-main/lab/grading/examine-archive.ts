export { examineArchive as run } from '../../classroom/examine';
