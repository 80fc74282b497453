import { serve } from './lifeline';
import { StorageHost } from './storage-host';

serve(new StorageHost());
