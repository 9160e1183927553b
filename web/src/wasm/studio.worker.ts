import * as studio from "./built/studio";
import { serve } from "./connect";

serve(studio);
