import '../life/families/families';
import { JobHost } from './jobs/job-host';
import { serve } from './lifeline';

serve(new JobHost());
