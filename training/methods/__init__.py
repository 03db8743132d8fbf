"""The methods of Dong and Xie and of Huang and others, compared on labelled lists."""
