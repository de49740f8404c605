"""Works out the odds of a match, exactly or by playing it many times."""
