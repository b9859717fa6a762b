import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('notes');
export { NotesPage as default } from '@/components/notes/notes-page';
