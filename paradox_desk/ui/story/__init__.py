"""Running a mystery: jots, clues, clocks, dates, Loose Ends and the timeline."""
