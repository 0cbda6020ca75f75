import { connectToHost } from '../host';
import type { Kept, PageMessage, PageState } from './messages';

export const { send, onMessage, keep } = connectToHost<PageMessage, PageState, Kept>();
