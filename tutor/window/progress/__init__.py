"""The page of progress: the trend, the charts of mastery, and past attempts."""
