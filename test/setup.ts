// Every test reads its files afresh, and none writes to the user's cache. The processes that tests start inherit this.
process.env.TICKMARK_CACHE = '';
