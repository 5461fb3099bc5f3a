negations: [không chưa]
# A weekday is "thứ" and a number.
loose_days: [nay nhật sáng chiều tối]
numbers: một hai ba bốn|tư năm sáu bảy
