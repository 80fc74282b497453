import { serve } from './lifeline';
import { SessionHost } from './session-host';

serve(new SessionHost());
