/**
 * Jack Lance's twelve levels, then the win screen. Each line is a row and each character a cell.
 * An empty row still counts as distance.
 */
export const LEVELS: readonly string[] = [
  `\
001
0
0000`,

  `\
0_0
__1
0`,

  `\
0______0

0_01
0__0`,

  `\
>
0_1`,

  `\
1
0_0
0`,

  `\
>0002
>0003`,

  `\
100

_00
00`,

  `\
>1

00`,

  `\
>>04`,

  `\
0_0
__0
__0
001
___0`,

  `\
023>`,

  `\
_>4


__3



0`,

  `\
Ü
WIN!`,
];
