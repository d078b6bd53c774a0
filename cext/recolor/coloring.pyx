"""Describing, scoring and sampling colourings. Python takes its sizes from the cpdef enums."""

import numpy as np

cimport cython
from libc.math cimport erf, fabsf, floorf, log, logf, sqrt, sqrtf
from libc.string cimport memcmp, memcpy, memset

include "../common/numeric.pxi"
include "../common/random.pxi"
include "../common/lab.pxi"
include "../common/checks.pxi"
include "terms.pxi"
include "properties.pxi"
include "theme.pxi"
include "composition.pxi"
include "describer.pxi"
include "guides.pxi"
include "energy.pxi"
include "sampler.pxi"
