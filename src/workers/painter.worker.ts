import { serve } from './lifeline';
import { Painter } from './painter/painter';

serve(new Painter());
