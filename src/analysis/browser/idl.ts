// Written by scripts/browser-data.ts from W3C's webref (MIT) and MDN's browser-compat-data (CC0).

/** The members of interfaces, in the notation that interfaces.ts describes. */
export const WEB_INTERFACES: Record<string, string> = {
  "<AnalyserNode>": `
    <AudioNode> getFloatFrequencyData(any):void getByteFrequencyData(any):void getFloatTimeDomainData(any):void
    getByteTimeDomainData(any):void fftSize:count/number frequencyBinCount:count minDecibels:finite/number
    maxDecibels:finite/number smoothingTimeConstant:finite/number`,
  "<AudioBuffer>": `
    sampleRate:finite length:count duration:finite numberOfChannels:count getChannelData(number):<TypedArray>
    copyFromChannel(any,number,number=0):void copyToChannel(any,number,number=0):void`,
  "<AudioBufferSourceNode>": `
    <AudioScheduledSourceNode> buffer:<AudioBuffer>? playbackRate:<AudioParam> detune:<AudioParam> loop:boolean/boolean
    loopStart:finite/number loopEnd:finite/number start(number=0,number=,number=):void`,
  "<AudioContext>": `
    <BaseAudioContext> baseLatency:finite getOutputTimestamp():any resume():any suspend():any close():any
    setSinkId(any):any createMediaElementSource(any):object createMediaStreamSource(any):object
    createMediaStreamTrackSource(any):object createMediaStreamDestination():object`,
  "<AudioDestinationNode>": `
    <AudioNode> maxChannelCount:count`,
  "<AudioNode>": `
    <EventTarget> connect(any,number=0,number=0):<AudioNode> connect(any,number=0):void disconnect():void
    disconnect(number):void disconnect(any):void disconnect(any,number):void disconnect(any,number,number):void
    context:<BaseAudioContext> numberOfInputs:count numberOfOutputs:count channelCount:count/number
    channelCountMode:string/string channelInterpretation:string/string`,
  "<AudioParam>": `
    value:finite/number defaultValue:finite minValue:finite maxValue:finite setValueAtTime(number,number):<AudioParam>
    linearRampToValueAtTime(number,number):<AudioParam> exponentialRampToValueAtTime(number,number):<AudioParam>
    setTargetAtTime(number,number,number):<AudioParam> setValueCurveAtTime(any,number,number):<AudioParam>
    cancelScheduledValues(number):<AudioParam> cancelAndHoldAtTime(number):<AudioParam>`,
  "<AudioScheduledSourceNode>": `
    <AudioNode> ~start start(number=0):void stop(number=0):void`,
  "<BaseAudioContext>": `
    <EventTarget> destination:<AudioDestinationNode> sampleRate:finite currentTime:finite listener:object state:string
    createAnalyser():<AnalyserNode> createBiquadFilter():<BiquadFilterNode>
    createBuffer(number,number,number):<AudioBuffer> createBufferSource():<AudioBufferSourceNode>
    createChannelMerger(number=6):object createChannelSplitter(number=6):object createConstantSource():object
    createConvolver():<ConvolverNode> createDelay(number=1):<DelayNode>
    createDynamicsCompressor():<DynamicsCompressorNode> createGain():<GainNode> createIIRFilter(any,any):object
    createOscillator():<OscillatorNode> createPanner():object createPeriodicWave(any,any,any=):object
    createStereoPanner():<StereoPannerNode> createWaveShaper():<WaveShaperNode> decodeAudioData(any,any=,any=):any`,
  "<BiquadFilterNode>": `
    <AudioNode> type:string/string frequency:<AudioParam> detune:<AudioParam> Q:<AudioParam> gain:<AudioParam>
    getFrequencyResponse(any,any,any):void`,
  "<CanvasGradient>": `
    addColorStop(number,string):void`,
  "<CanvasPattern>": `
    setTransform(any=):void`,
  "<CanvasRenderingContext2D>": `
    canvas:<HTMLCanvasElement> getContextAttributes():any save():void restore():void reset():void
    isContextLost():boolean scale(number,number):void rotate(number):void translate(number,number):void
    transform(number,number,number,number,number,number):void getTransform():object
    setTransform(number,number,number,number,number,number):void setTransform(any=):void resetTransform():void
    globalAlpha:number/number globalCompositeOperation:string/string imageSmoothingEnabled:boolean/boolean
    strokeStyle:any fillStyle:any createLinearGradient(number,number,number,number):<CanvasGradient>
    createRadialGradient(number,number,number,number,number,number):<CanvasGradient>
    createConicGradient(number,number,number):<CanvasGradient> createPattern(any,string):<CanvasPattern>?
    shadowOffsetX:number/number shadowOffsetY:number/number shadowBlur:number/number shadowColor:string/string
    clearRect(number,number,number,number):void fillRect(number,number,number,number):void
    strokeRect(number,number,number,number):void beginPath():void fill(string="nonzero"):void
    fill(any,string="nonzero"):void stroke():void stroke(any):void clip(string="nonzero"):void
    clip(any,string="nonzero"):void isPointInPath(number,number,string="nonzero"):boolean
    isPointInPath(any,number,number,string="nonzero"):boolean isPointInStroke(number,number):boolean
    isPointInStroke(any,number,number):boolean drawFocusIfNeeded(any):void drawFocusIfNeeded(any,any):void
    fillText(string,number,number,number=):void strokeText(string,number,number,number=):void
    measureText(string):<TextMetrics> drawImage(any,number,number):void drawImage(any,number,number,number,number):void
    drawImage(any,number,number,number,number,number,number,number,number):void
    createImageData(number,number,any=):<ImageData> createImageData(any):<ImageData>
    getImageData(number,number,number,number,any=):<ImageData> putImageData(any,number,number):void
    putImageData(any,number,number,number,number,number,number):void lineWidth:number/number lineCap:string/string
    lineJoin:string/string miterLimit:number/number setLineDash(any):void getLineDash():any lineDashOffset:number/number
    font:string/string textAlign:string/string textBaseline:string/string closePath():void moveTo(number,number):void
    lineTo(number,number):void quadraticCurveTo(number,number,number,number):void
    bezierCurveTo(number,number,number,number,number,number):void arcTo(number,number,number,number,number):void
    rect(number,number,number,number):void roundRect(number,number,number,number,any=):void
    arc(number,number,number,number,number,boolean=false):void
    ellipse(number,number,number,number,number,number,number,boolean=false):void`,
  "<CharacterData>": `
    <Node> data:string/string length:count substringData(number,number):string appendData(string):void
    insertData(number,string):void deleteData(number,number):void replaceData(number,number,string):void
    previousElementSibling:<Element>? nextElementSibling:<Element>? before(...any):void after(...any):void
    replaceWith(...any):void remove():void`,
  "<ConvolverNode>": `
    <AudioNode> buffer:<AudioBuffer>? normalize:boolean/boolean`,
  "<DOMRect>": `
    <DOMRectReadOnly> x:number/number y:number/number width:number/number height:number/number`,
  "<DOMRectReadOnly>": `
    ~x ~y ~width ~height x:number y:number width:number height:number top:number right:number bottom:number left:number
    toJSON():any`,
  "<DOMTokenList>": `
    length:count item(number):string? contains(string):boolean add(...string):void remove(...string):void
    toggle(string,boolean=):boolean replace(string,string):boolean supports(string):boolean value:string/string`,
  "<DelayNode>": `
    <AudioNode> delayTime:<AudioParam>`,
  "<Document>": `
    <Node> elementFromPoint(number,number):<Element>? elementsFromPoint(number,number):any scrollingElement:<Element>?
    implementation:object URL:string documentURI:string compatMode:string characterSet:string contentType:string
    doctype:object? documentElement:<Element>? getElementsByTagName(string):<HTMLCollection>
    getElementsByTagNameNS(string,string):<HTMLCollection> getElementsByClassName(string):<HTMLCollection>
    createElement(string,any=):<Element> createElementNS(string,string,any=):<Element>
    createDocumentFragment():<DocumentFragment> createTextNode(string):<Text> createCDATASection(string):object
    createComment(string):object createProcessingInstruction(string,string):object importNode(any,any=):<Node>
    adoptNode(any):<Node> createAttribute(string):object createAttributeNS(string,string):object createRange():object
    createNodeIterator(any,number=4294967295,any=):object createTreeWalker(any,number=4294967295,any=):object
    location:<Location>? referrer:string cookie:string/string lastModified:string readyState:string title:string/string
    dir:string/string body:<HTMLElement>? head:<HTMLHeadElement>? images:<HTMLCollection> embeds:<HTMLCollection>
    plugins:<HTMLCollection> links:<HTMLCollection> forms:<HTMLCollection> scripts:<HTMLCollection>
    getElementsByName(string):<NodeList> currentScript:any open(string=,string=):<Document>
    open(string,string,string):any close():void defaultView:any hasFocus():boolean designMode:string/string
    hidden:boolean visibilityState:string getSelection():object? timeline:object fonts:object
    getElementById(string):<Element>? styleSheets:object activeElement:<Element>? getAnimations():any
    children:<HTMLCollection> firstElementChild:<Element>? lastElementChild:<Element>? childElementCount:count
    prepend(...any):void append(...any):void replaceChildren(...any):void querySelector(string):<Element>?
    querySelectorAll(string):<NodeList> createExpression(string,any=):object
    evaluate(string,any,any=,number=0,any=):object`,
  "<DocumentFragment>": `
    <Node> getElementById(string):<Element>? children:<HTMLCollection> firstElementChild:<Element>?
    lastElementChild:<Element>? childElementCount:count prepend(...any):void append(...any):void
    replaceChildren(...any):void querySelector(string):<Element>? querySelectorAll(string):<NodeList>`,
  "<DynamicsCompressorNode>": `
    <AudioNode> threshold:<AudioParam> knee:<AudioParam> ratio:<AudioParam> reduction:finite attack:<AudioParam>
    release:<AudioParam>`,
  "<Element>": `
    <Node> ~className ~remove part:<DOMTokenList> getClientRects():object getBoundingClientRect():<DOMRect>
    scrollIntoView(any=):any scroll(any=):any scroll(number,number):any scrollTo(any=):any scrollTo(number,number):any
    scrollBy(any=):any scrollBy(number,number):any scrollTop:number/number scrollLeft:number/number scrollWidth:finite
    scrollHeight:finite clientTop:finite clientLeft:finite clientWidth:finite clientHeight:finite namespaceURI:string?
    prefix:string? localName:string tagName:string id:string/string className:string/string classList:<DOMTokenList>
    slot:string/string hasAttributes():boolean attributes:object getAttributeNames():any getAttribute(string):string?
    getAttributeNS(string,string):string? setAttribute(string,string):void setAttributeNS(string,string,string):void
    removeAttribute(string):void removeAttributeNS(string,string):void toggleAttribute(string,boolean=):boolean
    hasAttribute(string):boolean hasAttributeNS(string,string):boolean getAttributeNode(string):object?
    getAttributeNodeNS(string,string):object? setAttributeNode(any):object? setAttributeNodeNS(any):object?
    removeAttributeNode(any):object attachShadow(any):object shadowRoot:object? closest(string):<Element>?
    matches(string):boolean getElementsByTagName(string):<HTMLCollection>
    getElementsByTagNameNS(string,string):<HTMLCollection> getElementsByClassName(string):<HTMLCollection>
    insertAdjacentElement(string,any):<Element>? insertAdjacentText(string,string):void innerHTML:string/string
    outerHTML:string/string insertAdjacentHTML(string,string):void setPointerCapture(number):void
    releasePointerCapture(number):void hasPointerCapture(number):boolean children:<HTMLCollection>
    firstElementChild:<Element>? lastElementChild:<Element>? childElementCount:count prepend(...any):void
    append(...any):void replaceChildren(...any):void querySelector(string):<Element>?
    querySelectorAll(string):<NodeList> previousElementSibling:<Element>? nextElementSibling:<Element>?
    before(...any):void after(...any):void replaceWith(...any):void remove():void assignedSlot:object?
    animate(any,any=):object getAnimations(any=):any`,
  "<Event>": `
    ~returnValue type:string target:<EventTarget>? srcElement:<EventTarget>? currentTarget:<EventTarget>?
    composedPath():any eventPhase:count stopPropagation():void cancelBubble:boolean/boolean
    stopImmediatePropagation():void bubbles:boolean cancelable:boolean returnValue:boolean/boolean preventDefault():void
    defaultPrevented:boolean composed:boolean isTrusted:boolean timeStamp:finite
    initEvent(string,boolean=false,boolean=false):void`,
  "<EventTarget>": `
    addEventListener(string,any,any=):void removeEventListener(string,any,any=):void dispatchEvent(any):boolean`,
  "<GainNode>": `
    <AudioNode> gain:<AudioParam>`,
  "<HTMLAnchorElement>": `
    <HTMLElement> download:string/string ping:string/string rel:string/string relList:<DOMTokenList> text:string/string
    referrerPolicy:string/string origin:string protocol:string/string username:string/string password:string/string
    host:string/string hostname:string/string port:string/string pathname:string/string search:string/string
    hash:string/string hreflang:string/string type:string/string href:string/string target:string/string`,
  "<HTMLAudioElement>": `
    <HTMLMediaElement>`,
  "<HTMLBRElement>": `
    <HTMLElement>`,
  "<HTMLBodyElement>": `
    <HTMLElement>`,
  "<HTMLButtonElement>": `
    <HTMLElement> disabled:boolean/boolean form:object? formAction:string/string formEnctype:string/string
    formMethod:string/string formNoValidate:boolean/boolean formTarget:string/string name:string/string
    type:string/string value:string/string willValidate:boolean validity:object validationMessage:string
    checkValidity():boolean reportValidity():boolean setCustomValidity(string):void labels:<NodeList>`,
  "<HTMLCanvasElement>": `
    <HTMLElement> width:count/number height:count/number getContext(string,any=):any toDataURL(string=,any=):string
    toBlob(any,string=,any=):void captureStream(number=):object`,
  "<HTMLCollection>": `
    ~namedItem ~length length:count item(number):<Element>? namedItem(string):<Element>?`,
  "<HTMLDivElement>": `
    <HTMLElement>`,
  "<HTMLElement>": `
    <Element> ~remove offsetParent:<Element>? offsetTop:finite offsetLeft:finite offsetWidth:finite offsetHeight:finite
    title:string/string lang:string/string dir:string/string hidden:any click():void accessKey:string/string
    draggable:boolean/boolean spellcheck:boolean/boolean innerText:string/string style:<InlineStyle>
    contentEditable:string/string enterKeyHint:string/string isContentEditable:boolean inputMode:string/string
    dataset:object nonce:string/string autofocus:boolean/boolean tabIndex:finite/number focus(any=):void blur():void`,
  "<HTMLHRElement>": `
    <HTMLElement>`,
  "<HTMLHeadElement>": `
    <HTMLElement>`,
  "<HTMLHeadingElement>": `
    <HTMLElement>`,
  "<HTMLHtmlElement>": `
    <HTMLElement>`,
  "<HTMLImageElement>": `
    <HTMLElement> x:finite y:finite alt:string/string src:string/string srcset:string/string sizes:string/string
    crossOrigin:string?/string useMap:string/string isMap:boolean/boolean width:count/number height:count/number
    naturalWidth:count naturalHeight:count complete:boolean currentSrc:string referrerPolicy:string/string
    decoding:string/string decode():any`,
  "<HTMLInputElement>": `
    <HTMLElement> webkitdirectory:boolean/boolean webkitEntries:any accept:string/string alt:string/string
    autocomplete:string/string defaultChecked:boolean/boolean checked:boolean/boolean disabled:boolean/boolean
    form:object? files:object? formAction:string/string formEnctype:string/string formMethod:string/string
    formNoValidate:boolean/boolean formTarget:string/string height:count/number indeterminate:boolean/boolean
    list:object? max:string/string maxLength:finite/number min:string/string minLength:finite/number
    multiple:boolean/boolean name:string/string pattern:string/string placeholder:string/string readOnly:boolean/boolean
    required:boolean/boolean size:count/number src:string/string step:string/string type:string/string
    defaultValue:string/string value:string/string valueAsDate:any valueAsNumber:number/number width:count/number
    stepUp(number=1):void stepDown(number=1):void willValidate:boolean validity:object validationMessage:string
    checkValidity():boolean reportValidity():boolean setCustomValidity(string):void labels:<NodeList>? select():void
    selectionStart:count? selectionEnd:count? selectionDirection:string?/string setRangeText(string):void
    setRangeText(string,number,number,string="preserve"):void setSelectionRange(number,number,string=):void`,
  "<HTMLLIElement>": `
    <HTMLElement> value:finite/number`,
  "<HTMLLabelElement>": `
    <HTMLElement> form:object? htmlFor:string/string control:<HTMLElement>?`,
  "<HTMLMediaElement>": `
    <HTMLElement> error:object? src:string/string srcObject:any currentSrc:string crossOrigin:string?/string
    networkState:count preload:string/string buffered:object load():void canPlayType(string):string readyState:count
    seeking:boolean currentTime:finite/number duration:number paused:boolean defaultPlaybackRate:finite/number
    playbackRate:finite/number played:object seekable:object ended:boolean autoplay:boolean/boolean loop:boolean/boolean
    play():any pause():void controls:boolean/boolean volume:finite/number muted:boolean/boolean
    defaultMuted:boolean/boolean textTracks:object addTextTrack(string,string="",string=""):object`,
  "<HTMLOListElement>": `
    <HTMLElement> reversed:boolean/boolean start:finite/number type:string/string`,
  "<HTMLOptionElement>": `
    <HTMLElement> disabled:boolean/boolean form:object? label:string/string defaultSelected:boolean/boolean
    selected:boolean/boolean value:string/string text:string/string index:finite`,
  "<HTMLParagraphElement>": `
    <HTMLElement>`,
  "<HTMLPreElement>": `
    <HTMLElement>`,
  "<HTMLProgressElement>": `
    <HTMLElement> value:finite/number max:finite/number position:finite labels:<NodeList>`,
  "<HTMLSelectElement>": `
    <HTMLElement> autocomplete:string/string disabled:boolean/boolean form:object? multiple:boolean/boolean
    name:string/string required:boolean/boolean size:count/number type:string options:object length:count/number
    item(number):<HTMLOptionElement>? namedItem(string):<HTMLOptionElement>? add(any,any=):void remove():void
    remove(number):void selectedOptions:<HTMLCollection> selectedIndex:finite/number value:string/string
    willValidate:boolean validity:object validationMessage:string checkValidity():boolean reportValidity():boolean
    setCustomValidity(string):void labels:<NodeList>`,
  "<HTMLSpanElement>": `
    <HTMLElement>`,
  "<HTMLStyleElement>": `
    <HTMLElement> disabled:boolean/boolean media:string/string sheet:object?`,
  "<HTMLTableCellElement>": `
    <HTMLElement> colSpan:count/number rowSpan:count/number headers:string/string cellIndex:finite scope:string/string
    abbr:string/string`,
  "<HTMLTableElement>": `
    <HTMLElement> caption:object? createCaption():object deleteCaption():void tHead:<HTMLTableSectionElement>?
    createTHead():<HTMLTableSectionElement> deleteTHead():void tFoot:<HTMLTableSectionElement>?
    createTFoot():<HTMLTableSectionElement> deleteTFoot():void tBodies:<HTMLCollection>
    createTBody():<HTMLTableSectionElement> rows:<HTMLCollection> insertRow(number=-1):<HTMLTableRowElement>
    deleteRow(number):void`,
  "<HTMLTableRowElement>": `
    <HTMLElement> rowIndex:finite sectionRowIndex:finite cells:<HTMLCollection>
    insertCell(number=-1):<HTMLTableCellElement> deleteCell(number):void`,
  "<HTMLTableSectionElement>": `
    <HTMLElement> rows:<HTMLCollection> insertRow(number=-1):<HTMLTableRowElement> deleteRow(number):void`,
  "<HTMLTextAreaElement>": `
    <HTMLElement> autocomplete:string/string cols:count/number disabled:boolean/boolean form:object?
    maxLength:finite/number minLength:finite/number name:string/string placeholder:string/string
    readOnly:boolean/boolean required:boolean/boolean rows:count/number wrap:string/string type:string
    defaultValue:string/string value:string/string textLength:count willValidate:boolean validity:object
    validationMessage:string checkValidity():boolean reportValidity():boolean setCustomValidity(string):void
    labels:<NodeList> select():void selectionStart:count/number selectionEnd:count/number
    selectionDirection:string/string setRangeText(string):void setRangeText(string,number,number,string="preserve"):void
    setSelectionRange(number,number,string=):void`,
  "<HTMLUListElement>": `
    <HTMLElement>`,
  "<HTMLVideoElement>": `
    <HTMLMediaElement> width:count/number height:count/number videoWidth:count videoHeight:count poster:string/string
    getVideoPlaybackQuality():object`,
  "<ImageData>": `
    width:count height:count data:<TypedArray>`,
  "<KeyboardEvent>": `
    <UIEvent> key:string code:string location:count ctrlKey:boolean shiftKey:boolean altKey:boolean metaKey:boolean
    repeat:boolean isComposing:boolean getModifierState(string):boolean
    initKeyboardEvent(string,boolean=false,boolean=false,any=,string="",number=0,boolean=false,boolean=false,boolean=false,boolean=false):void
    charCode:count keyCode:count`,
  "<Location>": `
    href:string/string origin:string protocol:string/string host:string/string hostname:string/string port:string/string
    pathname:string/string search:string/string hash:string/string assign(string):void replace(string):void
    reload():void`,
  "<MediaQueryList>": `
    <EventTarget> media:string matches:boolean`,
  "<MouseEvent>": `
    <UIEvent> pageX:finite pageY:finite x:finite y:finite offsetX:finite offsetY:finite screenX:finite screenY:finite
    clientX:finite clientY:finite layerX:finite layerY:finite ctrlKey:boolean shiftKey:boolean altKey:boolean
    metaKey:boolean button:finite buttons:count relatedTarget:<EventTarget>? getModifierState(string):boolean
    initMouseEvent(string,boolean=false,boolean=false,any=,number=0,number=0,number=0,number=0,number=0,boolean=false,boolean=false,boolean=false,boolean=false,number=0,any=):void`,
  "<Navigator>": `
    sendBeacon(string,any=):boolean getGamepads():any geolocation:object mediaCapabilities:object mediaSession:object
    maxTouchPoints:finite appCodeName:string appName:string appVersion:string platform:string product:string
    productSub:string userAgent:string vendor:string vendorSub:string language:string languages:any onLine:boolean
    cookieEnabled:boolean plugins:object mimeTypes:object javaEnabled():boolean hardwareConcurrency:finite
    webdriver:boolean`,
  "<Node>": `
    <EventTarget> nodeType:count nodeName:string baseURI:string isConnected:boolean ownerDocument:<Document>?
    getRootNode(any=):<Node> parentNode:<Node>? parentElement:<Element>? hasChildNodes():boolean childNodes:<NodeList>
    firstChild:<Node>? lastChild:<Node>? previousSibling:<Node>? nextSibling:<Node>? nodeValue:string?/string
    textContent:string?/string normalize():void cloneNode(boolean=false):<Node> isEqualNode(any):boolean
    isSameNode(any):boolean compareDocumentPosition(any):count contains(any):boolean lookupPrefix(string):string?
    lookupNamespaceURI(string):string? isDefaultNamespace(string):boolean insertBefore(any,any):<Node>
    appendChild(any):<Node> replaceChild(any,any):<Node> removeChild(any):<Node>`,
  "<NodeList>": `
    item(number):<Node>? length:count`,
  "<OffscreenCanvas>": `
    <EventTarget>`,
  "<OscillatorNode>": `
    <AudioScheduledSourceNode> type:string/string frequency:<AudioParam> detune:<AudioParam> setPeriodicWave(any):void`,
  "<Path2D>": `
    addPath(any,any=):void closePath():void moveTo(number,number):void lineTo(number,number):void
    quadraticCurveTo(number,number,number,number):void bezierCurveTo(number,number,number,number,number,number):void
    arcTo(number,number,number,number,number):void rect(number,number,number,number):void
    roundRect(number,number,number,number,any=):void arc(number,number,number,number,number,boolean=false):void
    ellipse(number,number,number,number,number,number,number,boolean=false):void`,
  "<Performance>": `
    <EventTarget> now():finite timeOrigin:finite toJSON():any getEntries():any getEntriesByType(string):any
    getEntriesByName(string,string=):any clearResourceTimings():void setResourceTimingBufferSize(number):void
    mark(string,any=):object clearMarks(string=):void measure(string,any=,string=):object clearMeasures(string=):void`,
  "<PointerEvent>": `
    <MouseEvent> pointerId:finite width:finite height:finite pressure:finite tangentialPressure:finite tiltX:finite
    tiltY:finite twist:finite pointerType:string isPrimary:boolean`,
  "<SVGElement>": `
    <Element>`,
  "<Screen>": `
    availWidth:finite availHeight:finite width:finite height:finite colorDepth:count pixelDepth:count`,
  "<StereoPannerNode>": `
    <AudioNode> pan:<AudioParam>`,
  "<Storage>": `
    length:count key(number):string? getItem(string):string? setItem(string,string):void removeItem(string):void
    clear():void`,
  "<Text>": `
    <CharacterData> splitText(number):<Text> wholeText:string assignedSlot:object?`,
  "<TextMetrics>": `
    width:finite actualBoundingBoxLeft:finite actualBoundingBoxRight:finite actualBoundingBoxAscent:finite
    actualBoundingBoxDescent:finite`,
  "<Touch>": ``,
  "<TouchEvent>": `
    <UIEvent>`,
  "<TouchList>": ``,
  "<UIEvent>": `
    <Event> view:object? detail:finite initUIEvent(string,boolean=false,boolean=false,any=,number=0):void which:count`,
  "<WaveShaperNode>": `
    <AudioNode> curve:<TypedArray>? oversample:string/string`,
  "<WebGL2RenderingContext>": `
    <WebGLRenderingContext> READ_BUFFER=3074 UNPACK_ROW_LENGTH=3314 UNPACK_SKIP_ROWS=3315 UNPACK_SKIP_PIXELS=3316
    PACK_ROW_LENGTH=3330 PACK_SKIP_ROWS=3331 PACK_SKIP_PIXELS=3332 COLOR=6144 DEPTH=6145 STENCIL=6146 RED=6403
    RGB8=32849 RGB10_A2=32857 TEXTURE_BINDING_3D=32874 UNPACK_SKIP_IMAGES=32877 UNPACK_IMAGE_HEIGHT=32878
    TEXTURE_3D=32879 TEXTURE_WRAP_R=32882 MAX_3D_TEXTURE_SIZE=32883 UNSIGNED_INT_2_10_10_10_REV=33640
    MAX_ELEMENTS_VERTICES=33000 MAX_ELEMENTS_INDICES=33001 TEXTURE_MIN_LOD=33082 TEXTURE_MAX_LOD=33083
    TEXTURE_BASE_LEVEL=33084 TEXTURE_MAX_LEVEL=33085 MIN=32775 MAX=32776 DEPTH_COMPONENT24=33190
    MAX_TEXTURE_LOD_BIAS=34045 TEXTURE_COMPARE_MODE=34892 TEXTURE_COMPARE_FUNC=34893 CURRENT_QUERY=34917
    QUERY_RESULT=34918 QUERY_RESULT_AVAILABLE=34919 STREAM_READ=35041 STREAM_COPY=35042 STATIC_READ=35045
    STATIC_COPY=35046 DYNAMIC_READ=35049 DYNAMIC_COPY=35050 MAX_DRAW_BUFFERS=34852 DRAW_BUFFER0=34853 DRAW_BUFFER1=34854
    DRAW_BUFFER2=34855 DRAW_BUFFER3=34856 DRAW_BUFFER4=34857 DRAW_BUFFER5=34858 DRAW_BUFFER6=34859 DRAW_BUFFER7=34860
    DRAW_BUFFER8=34861 DRAW_BUFFER9=34862 DRAW_BUFFER10=34863 DRAW_BUFFER11=34864 DRAW_BUFFER12=34865
    DRAW_BUFFER13=34866 DRAW_BUFFER14=34867 DRAW_BUFFER15=34868 MAX_FRAGMENT_UNIFORM_COMPONENTS=35657
    MAX_VERTEX_UNIFORM_COMPONENTS=35658 SAMPLER_3D=35679 SAMPLER_2D_SHADOW=35682 FRAGMENT_SHADER_DERIVATIVE_HINT=35723
    PIXEL_PACK_BUFFER=35051 PIXEL_UNPACK_BUFFER=35052 PIXEL_PACK_BUFFER_BINDING=35053 PIXEL_UNPACK_BUFFER_BINDING=35055
    FLOAT_MAT2x3=35685 FLOAT_MAT2x4=35686 FLOAT_MAT3x2=35687 FLOAT_MAT3x4=35688 FLOAT_MAT4x2=35689 FLOAT_MAT4x3=35690
    SRGB=35904 SRGB8=35905 SRGB8_ALPHA8=35907 COMPARE_REF_TO_TEXTURE=34894 RGBA32F=34836 RGB32F=34837 RGBA16F=34842
    RGB16F=34843 VERTEX_ATTRIB_ARRAY_INTEGER=35069 MAX_ARRAY_TEXTURE_LAYERS=35071 MIN_PROGRAM_TEXEL_OFFSET=35076
    MAX_PROGRAM_TEXEL_OFFSET=35077 MAX_VARYING_COMPONENTS=35659 TEXTURE_2D_ARRAY=35866 TEXTURE_BINDING_2D_ARRAY=35869
    R11F_G11F_B10F=35898 UNSIGNED_INT_10F_11F_11F_REV=35899 RGB9_E5=35901 UNSIGNED_INT_5_9_9_9_REV=35902
    TRANSFORM_FEEDBACK_BUFFER_MODE=35967 MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS=35968
    TRANSFORM_FEEDBACK_VARYINGS=35971 TRANSFORM_FEEDBACK_BUFFER_START=35972 TRANSFORM_FEEDBACK_BUFFER_SIZE=35973
    TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN=35976 RASTERIZER_DISCARD=35977
    MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS=35978 MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS=35979
    INTERLEAVED_ATTRIBS=35980 SEPARATE_ATTRIBS=35981 TRANSFORM_FEEDBACK_BUFFER=35982
    TRANSFORM_FEEDBACK_BUFFER_BINDING=35983 RGBA32UI=36208 RGB32UI=36209 RGBA16UI=36214 RGB16UI=36215 RGBA8UI=36220
    RGB8UI=36221 RGBA32I=36226 RGB32I=36227 RGBA16I=36232 RGB16I=36233 RGBA8I=36238 RGB8I=36239 RED_INTEGER=36244
    RGB_INTEGER=36248 RGBA_INTEGER=36249 SAMPLER_2D_ARRAY=36289 SAMPLER_2D_ARRAY_SHADOW=36292 SAMPLER_CUBE_SHADOW=36293
    UNSIGNED_INT_VEC2=36294 UNSIGNED_INT_VEC3=36295 UNSIGNED_INT_VEC4=36296 INT_SAMPLER_2D=36298 INT_SAMPLER_3D=36299
    INT_SAMPLER_CUBE=36300 INT_SAMPLER_2D_ARRAY=36303 UNSIGNED_INT_SAMPLER_2D=36306 UNSIGNED_INT_SAMPLER_3D=36307
    UNSIGNED_INT_SAMPLER_CUBE=36308 UNSIGNED_INT_SAMPLER_2D_ARRAY=36311 DEPTH_COMPONENT32F=36012 DEPTH32F_STENCIL8=36013
    FLOAT_32_UNSIGNED_INT_24_8_REV=36269 FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING=33296
    FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE=33297 FRAMEBUFFER_ATTACHMENT_RED_SIZE=33298
    FRAMEBUFFER_ATTACHMENT_GREEN_SIZE=33299 FRAMEBUFFER_ATTACHMENT_BLUE_SIZE=33300
    FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE=33301 FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE=33302
    FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE=33303 FRAMEBUFFER_DEFAULT=33304 UNSIGNED_INT_24_8=34042 DEPTH24_STENCIL8=35056
    UNSIGNED_NORMALIZED=35863 DRAW_FRAMEBUFFER_BINDING=36006 READ_FRAMEBUFFER=36008 DRAW_FRAMEBUFFER=36009
    READ_FRAMEBUFFER_BINDING=36010 RENDERBUFFER_SAMPLES=36011 FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER=36052
    MAX_COLOR_ATTACHMENTS=36063 COLOR_ATTACHMENT1=36065 COLOR_ATTACHMENT2=36066 COLOR_ATTACHMENT3=36067
    COLOR_ATTACHMENT4=36068 COLOR_ATTACHMENT5=36069 COLOR_ATTACHMENT6=36070 COLOR_ATTACHMENT7=36071
    COLOR_ATTACHMENT8=36072 COLOR_ATTACHMENT9=36073 COLOR_ATTACHMENT10=36074 COLOR_ATTACHMENT11=36075
    COLOR_ATTACHMENT12=36076 COLOR_ATTACHMENT13=36077 COLOR_ATTACHMENT14=36078 COLOR_ATTACHMENT15=36079
    FRAMEBUFFER_INCOMPLETE_MULTISAMPLE=36182 MAX_SAMPLES=36183 HALF_FLOAT=5131 RG=33319 RG_INTEGER=33320 R8=33321
    RG8=33323 R16F=33325 R32F=33326 RG16F=33327 RG32F=33328 R8I=33329 R8UI=33330 R16I=33331 R16UI=33332 R32I=33333
    R32UI=33334 RG8I=33335 RG8UI=33336 RG16I=33337 RG16UI=33338 RG32I=33339 RG32UI=33340 VERTEX_ARRAY_BINDING=34229
    R8_SNORM=36756 RG8_SNORM=36757 RGB8_SNORM=36758 RGBA8_SNORM=36759 SIGNED_NORMALIZED=36764 COPY_READ_BUFFER=36662
    COPY_WRITE_BUFFER=36663 COPY_READ_BUFFER_BINDING=36662 COPY_WRITE_BUFFER_BINDING=36663 UNIFORM_BUFFER=35345
    UNIFORM_BUFFER_BINDING=35368 UNIFORM_BUFFER_START=35369 UNIFORM_BUFFER_SIZE=35370 MAX_VERTEX_UNIFORM_BLOCKS=35371
    MAX_FRAGMENT_UNIFORM_BLOCKS=35373 MAX_COMBINED_UNIFORM_BLOCKS=35374 MAX_UNIFORM_BUFFER_BINDINGS=35375
    MAX_UNIFORM_BLOCK_SIZE=35376 MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS=35377
    MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS=35379 UNIFORM_BUFFER_OFFSET_ALIGNMENT=35380 ACTIVE_UNIFORM_BLOCKS=35382
    UNIFORM_TYPE=35383 UNIFORM_SIZE=35384 UNIFORM_BLOCK_INDEX=35386 UNIFORM_OFFSET=35387 UNIFORM_ARRAY_STRIDE=35388
    UNIFORM_MATRIX_STRIDE=35389 UNIFORM_IS_ROW_MAJOR=35390 UNIFORM_BLOCK_BINDING=35391 UNIFORM_BLOCK_DATA_SIZE=35392
    UNIFORM_BLOCK_ACTIVE_UNIFORMS=35394 UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES=35395
    UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER=35396 UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER=35398
    INVALID_INDEX=4294967295 MAX_VERTEX_OUTPUT_COMPONENTS=37154 MAX_FRAGMENT_INPUT_COMPONENTS=37157
    MAX_SERVER_WAIT_TIMEOUT=37137 OBJECT_TYPE=37138 SYNC_CONDITION=37139 SYNC_STATUS=37140 SYNC_FLAGS=37141
    SYNC_FENCE=37142 SYNC_GPU_COMMANDS_COMPLETE=37143 UNSIGNALED=37144 SIGNALED=37145 ALREADY_SIGNALED=37146
    TIMEOUT_EXPIRED=37147 CONDITION_SATISFIED=37148 WAIT_FAILED=37149 SYNC_FLUSH_COMMANDS_BIT=1
    VERTEX_ATTRIB_ARRAY_DIVISOR=35070 ANY_SAMPLES_PASSED=35887 ANY_SAMPLES_PASSED_CONSERVATIVE=36202
    SAMPLER_BINDING=35097 RGB10_A2UI=36975 INT_2_10_10_10_REV=36255 TRANSFORM_FEEDBACK=36386
    TRANSFORM_FEEDBACK_PAUSED=36387 TRANSFORM_FEEDBACK_ACTIVE=36388 TRANSFORM_FEEDBACK_BINDING=36389
    TEXTURE_IMMUTABLE_FORMAT=37167 MAX_ELEMENT_INDEX=36203 TEXTURE_IMMUTABLE_LEVELS=33503 TIMEOUT_IGNORED=-1
    MAX_CLIENT_WAIT_TIMEOUT_WEBGL=37447 copyBufferSubData(number,number,number,number,number):void
    getBufferSubData(number,number,any,number=0,number=0):void
    blitFramebuffer(number,number,number,number,number,number,number,number,number,number):void
    framebufferTextureLayer(number,number,any,number,number):void invalidateFramebuffer(number,any):void
    invalidateSubFramebuffer(number,any,number,number,number,number):void readBuffer(number):void
    getInternalformatParameter(number,number,number):any
    renderbufferStorageMultisample(number,number,number,number,number):void
    texStorage2D(number,number,number,number,number):void texStorage3D(number,number,number,number,number,number):void
    texImage3D(number,number,number,number,number,number,number,number,number,number):void
    texImage3D(number,number,number,number,number,number,number,number,number,any):void
    texImage3D(number,number,number,number,number,number,number,number,number,any,number):void
    texSubImage3D(number,number,number,number,number,number,number,number,number,number,number):void
    texSubImage3D(number,number,number,number,number,number,number,number,number,number,any):void
    texSubImage3D(number,number,number,number,number,number,number,number,number,number,any,number=0):void
    copyTexSubImage3D(number,number,number,number,number,number,number,number,number):void
    compressedTexImage3D(number,number,number,number,number,number,number,number,number):void
    compressedTexImage3D(number,number,number,number,number,number,number,any,number=0,number=0):void
    compressedTexSubImage3D(number,number,number,number,number,number,number,number,number,number,number):void
    compressedTexSubImage3D(number,number,number,number,number,number,number,number,number,any,number=0,number=0):void
    getFragDataLocation(any,string):finite uniform1ui(any,number):void uniform2ui(any,number,number):void
    uniform3ui(any,number,number,number):void uniform4ui(any,number,number,number,number):void
    uniform1uiv(any,any,number=0,number=0):void uniform2uiv(any,any,number=0,number=0):void
    uniform3uiv(any,any,number=0,number=0):void uniform4uiv(any,any,number=0,number=0):void
    uniformMatrix3x2fv(any,boolean,any,number=0,number=0):void
    uniformMatrix4x2fv(any,boolean,any,number=0,number=0):void
    uniformMatrix2x3fv(any,boolean,any,number=0,number=0):void
    uniformMatrix4x3fv(any,boolean,any,number=0,number=0):void
    uniformMatrix2x4fv(any,boolean,any,number=0,number=0):void
    uniformMatrix3x4fv(any,boolean,any,number=0,number=0):void vertexAttribI4i(number,number,number,number,number):void
    vertexAttribI4iv(number,any):void vertexAttribI4ui(number,number,number,number,number):void
    vertexAttribI4uiv(number,any):void vertexAttribIPointer(number,number,number,number,number):void
    vertexAttribDivisor(number,number):void drawArraysInstanced(number,number,number,number):void
    drawElementsInstanced(number,number,number,number,number):void
    drawRangeElements(number,number,number,number,number,number):void drawBuffers(any):void
    clearBufferfv(number,number,any,number=0):void clearBufferiv(number,number,any,number=0):void
    clearBufferuiv(number,number,any,number=0):void clearBufferfi(number,number,number,number):void createQuery():object
    deleteQuery(any):void isQuery(any):boolean beginQuery(number,any):void endQuery(number):void
    getQuery(number,number):object? getQueryParameter(any,number):any createSampler():object deleteSampler(any):void
    isSampler(any):boolean bindSampler(number,any):void samplerParameteri(any,number,number):void
    samplerParameterf(any,number,number):void getSamplerParameter(any,number):any fenceSync(number,number):object?
    isSync(any):boolean deleteSync(any):void clientWaitSync(any,number,number):count waitSync(any,number,number):void
    getSyncParameter(any,number):any createTransformFeedback():object deleteTransformFeedback(any):void
    isTransformFeedback(any):boolean bindTransformFeedback(number,any):void beginTransformFeedback(number):void
    endTransformFeedback():void transformFeedbackVaryings(any,any,number):void
    getTransformFeedbackVarying(any,number):object? pauseTransformFeedback():void resumeTransformFeedback():void
    bindBufferBase(number,number,any):void bindBufferRange(number,number,any,number,number):void
    getIndexedParameter(number,number):any getUniformIndices(any,any):any getActiveUniforms(any,any,number):any
    getUniformBlockIndex(any,string):count getActiveUniformBlockParameter(any,number,number):any
    getActiveUniformBlockName(any,number):string? uniformBlockBinding(any,number,number):void createVertexArray():object
    deleteVertexArray(any):void isVertexArray(any):boolean bindVertexArray(any):void
    bufferData(number,number,number):void bufferData(number,any,number):void bufferSubData(number,number,any):void
    bufferData(number,any,number,number,number=0):void bufferSubData(number,number,any,number,number=0):void
    texImage2D(number,number,number,number,number,number,number,number,any):void
    texImage2D(number,number,number,number,number,any):void
    texSubImage2D(number,number,number,number,number,number,number,number,any):void
    texSubImage2D(number,number,number,number,number,number,any):void
    texImage2D(number,number,number,number,number,number,number,number,number):void
    texImage2D(number,number,number,number,number,number,number,number,any,number):void
    texSubImage2D(number,number,number,number,number,number,number,number,number):void
    texSubImage2D(number,number,number,number,number,number,number,number,any,number):void
    compressedTexImage2D(number,number,number,number,number,number,number,number):void
    compressedTexImage2D(number,number,number,number,number,number,any,number=0,number=0):void
    compressedTexSubImage2D(number,number,number,number,number,number,number,number,number):void
    compressedTexSubImage2D(number,number,number,number,number,number,number,any,number=0,number=0):void
    uniform1fv(any,any,number=0,number=0):void uniform2fv(any,any,number=0,number=0):void
    uniform3fv(any,any,number=0,number=0):void uniform4fv(any,any,number=0,number=0):void
    uniform1iv(any,any,number=0,number=0):void uniform2iv(any,any,number=0,number=0):void
    uniform3iv(any,any,number=0,number=0):void uniform4iv(any,any,number=0,number=0):void
    uniformMatrix2fv(any,boolean,any,number=0,number=0):void uniformMatrix3fv(any,boolean,any,number=0,number=0):void
    uniformMatrix4fv(any,boolean,any,number=0,number=0):void
    readPixels(number,number,number,number,number,number,any):void
    readPixels(number,number,number,number,number,number,number):void
    readPixels(number,number,number,number,number,number,any,number):void`,
  "<WebGLRenderingContext>": `
    ~bufferData ~bufferSubData ~texImage2D ~texSubImage2D ~compressedTexImage2D ~compressedTexSubImage2D ~uniform1fv
    ~uniform2fv ~uniform3fv ~uniform4fv ~uniform1iv ~uniform2iv ~uniform3iv ~uniform4iv ~uniformMatrix2fv
    ~uniformMatrix3fv ~uniformMatrix4fv ~readPixels DEPTH_BUFFER_BIT=256 STENCIL_BUFFER_BIT=1024 COLOR_BUFFER_BIT=16384
    POINTS=0 LINES=1 LINE_LOOP=2 LINE_STRIP=3 TRIANGLES=4 TRIANGLE_STRIP=5 TRIANGLE_FAN=6 ZERO=0 ONE=1 SRC_COLOR=768
    ONE_MINUS_SRC_COLOR=769 SRC_ALPHA=770 ONE_MINUS_SRC_ALPHA=771 DST_ALPHA=772 ONE_MINUS_DST_ALPHA=773 DST_COLOR=774
    ONE_MINUS_DST_COLOR=775 SRC_ALPHA_SATURATE=776 FUNC_ADD=32774 BLEND_EQUATION=32777 BLEND_EQUATION_RGB=32777
    BLEND_EQUATION_ALPHA=34877 FUNC_SUBTRACT=32778 FUNC_REVERSE_SUBTRACT=32779 BLEND_DST_RGB=32968 BLEND_SRC_RGB=32969
    BLEND_DST_ALPHA=32970 BLEND_SRC_ALPHA=32971 CONSTANT_COLOR=32769 ONE_MINUS_CONSTANT_COLOR=32770 CONSTANT_ALPHA=32771
    ONE_MINUS_CONSTANT_ALPHA=32772 BLEND_COLOR=32773 ARRAY_BUFFER=34962 ELEMENT_ARRAY_BUFFER=34963
    ARRAY_BUFFER_BINDING=34964 ELEMENT_ARRAY_BUFFER_BINDING=34965 STREAM_DRAW=35040 STATIC_DRAW=35044 DYNAMIC_DRAW=35048
    BUFFER_SIZE=34660 BUFFER_USAGE=34661 CURRENT_VERTEX_ATTRIB=34342 FRONT=1028 BACK=1029 FRONT_AND_BACK=1032
    CULL_FACE=2884 BLEND=3042 DITHER=3024 STENCIL_TEST=2960 DEPTH_TEST=2929 SCISSOR_TEST=3089 POLYGON_OFFSET_FILL=32823
    SAMPLE_ALPHA_TO_COVERAGE=32926 SAMPLE_COVERAGE=32928 NO_ERROR=0 INVALID_ENUM=1280 INVALID_VALUE=1281
    INVALID_OPERATION=1282 OUT_OF_MEMORY=1285 CW=2304 CCW=2305 LINE_WIDTH=2849 ALIASED_POINT_SIZE_RANGE=33901
    ALIASED_LINE_WIDTH_RANGE=33902 CULL_FACE_MODE=2885 FRONT_FACE=2886 DEPTH_RANGE=2928 DEPTH_WRITEMASK=2930
    DEPTH_CLEAR_VALUE=2931 DEPTH_FUNC=2932 STENCIL_CLEAR_VALUE=2961 STENCIL_FUNC=2962 STENCIL_FAIL=2964
    STENCIL_PASS_DEPTH_FAIL=2965 STENCIL_PASS_DEPTH_PASS=2966 STENCIL_REF=2967 STENCIL_VALUE_MASK=2963
    STENCIL_WRITEMASK=2968 STENCIL_BACK_FUNC=34816 STENCIL_BACK_FAIL=34817 STENCIL_BACK_PASS_DEPTH_FAIL=34818
    STENCIL_BACK_PASS_DEPTH_PASS=34819 STENCIL_BACK_REF=36003 STENCIL_BACK_VALUE_MASK=36004 STENCIL_BACK_WRITEMASK=36005
    VIEWPORT=2978 SCISSOR_BOX=3088 COLOR_CLEAR_VALUE=3106 COLOR_WRITEMASK=3107 UNPACK_ALIGNMENT=3317 PACK_ALIGNMENT=3333
    MAX_TEXTURE_SIZE=3379 MAX_VIEWPORT_DIMS=3386 SUBPIXEL_BITS=3408 RED_BITS=3410 GREEN_BITS=3411 BLUE_BITS=3412
    ALPHA_BITS=3413 DEPTH_BITS=3414 STENCIL_BITS=3415 POLYGON_OFFSET_UNITS=10752 POLYGON_OFFSET_FACTOR=32824
    TEXTURE_BINDING_2D=32873 SAMPLE_BUFFERS=32936 SAMPLES=32937 SAMPLE_COVERAGE_VALUE=32938 SAMPLE_COVERAGE_INVERT=32939
    COMPRESSED_TEXTURE_FORMATS=34467 DONT_CARE=4352 FASTEST=4353 NICEST=4354 GENERATE_MIPMAP_HINT=33170 BYTE=5120
    UNSIGNED_BYTE=5121 SHORT=5122 UNSIGNED_SHORT=5123 INT=5124 UNSIGNED_INT=5125 FLOAT=5126 DEPTH_COMPONENT=6402
    ALPHA=6406 RGB=6407 RGBA=6408 LUMINANCE=6409 LUMINANCE_ALPHA=6410 UNSIGNED_SHORT_4_4_4_4=32819
    UNSIGNED_SHORT_5_5_5_1=32820 UNSIGNED_SHORT_5_6_5=33635 FRAGMENT_SHADER=35632 VERTEX_SHADER=35633
    MAX_VERTEX_ATTRIBS=34921 MAX_VERTEX_UNIFORM_VECTORS=36347 MAX_VARYING_VECTORS=36348
    MAX_COMBINED_TEXTURE_IMAGE_UNITS=35661 MAX_VERTEX_TEXTURE_IMAGE_UNITS=35660 MAX_TEXTURE_IMAGE_UNITS=34930
    MAX_FRAGMENT_UNIFORM_VECTORS=36349 SHADER_TYPE=35663 DELETE_STATUS=35712 LINK_STATUS=35714 VALIDATE_STATUS=35715
    ATTACHED_SHADERS=35717 ACTIVE_UNIFORMS=35718 ACTIVE_ATTRIBUTES=35721 SHADING_LANGUAGE_VERSION=35724
    CURRENT_PROGRAM=35725 NEVER=512 LESS=513 EQUAL=514 LEQUAL=515 GREATER=516 NOTEQUAL=517 GEQUAL=518 ALWAYS=519
    KEEP=7680 REPLACE=7681 INCR=7682 DECR=7683 INVERT=5386 INCR_WRAP=34055 DECR_WRAP=34056 VENDOR=7936 RENDERER=7937
    VERSION=7938 NEAREST=9728 LINEAR=9729 NEAREST_MIPMAP_NEAREST=9984 LINEAR_MIPMAP_NEAREST=9985
    NEAREST_MIPMAP_LINEAR=9986 LINEAR_MIPMAP_LINEAR=9987 TEXTURE_MAG_FILTER=10240 TEXTURE_MIN_FILTER=10241
    TEXTURE_WRAP_S=10242 TEXTURE_WRAP_T=10243 TEXTURE_2D=3553 TEXTURE=5890 TEXTURE_CUBE_MAP=34067
    TEXTURE_BINDING_CUBE_MAP=34068 TEXTURE_CUBE_MAP_POSITIVE_X=34069 TEXTURE_CUBE_MAP_NEGATIVE_X=34070
    TEXTURE_CUBE_MAP_POSITIVE_Y=34071 TEXTURE_CUBE_MAP_NEGATIVE_Y=34072 TEXTURE_CUBE_MAP_POSITIVE_Z=34073
    TEXTURE_CUBE_MAP_NEGATIVE_Z=34074 MAX_CUBE_MAP_TEXTURE_SIZE=34076 TEXTURE0=33984 TEXTURE1=33985 TEXTURE2=33986
    TEXTURE3=33987 TEXTURE4=33988 TEXTURE5=33989 TEXTURE6=33990 TEXTURE7=33991 TEXTURE8=33992 TEXTURE9=33993
    TEXTURE10=33994 TEXTURE11=33995 TEXTURE12=33996 TEXTURE13=33997 TEXTURE14=33998 TEXTURE15=33999 TEXTURE16=34000
    TEXTURE17=34001 TEXTURE18=34002 TEXTURE19=34003 TEXTURE20=34004 TEXTURE21=34005 TEXTURE22=34006 TEXTURE23=34007
    TEXTURE24=34008 TEXTURE25=34009 TEXTURE26=34010 TEXTURE27=34011 TEXTURE28=34012 TEXTURE29=34013 TEXTURE30=34014
    TEXTURE31=34015 ACTIVE_TEXTURE=34016 REPEAT=10497 CLAMP_TO_EDGE=33071 MIRRORED_REPEAT=33648 FLOAT_VEC2=35664
    FLOAT_VEC3=35665 FLOAT_VEC4=35666 INT_VEC2=35667 INT_VEC3=35668 INT_VEC4=35669 BOOL=35670 BOOL_VEC2=35671
    BOOL_VEC3=35672 BOOL_VEC4=35673 FLOAT_MAT2=35674 FLOAT_MAT3=35675 FLOAT_MAT4=35676 SAMPLER_2D=35678
    SAMPLER_CUBE=35680 VERTEX_ATTRIB_ARRAY_ENABLED=34338 VERTEX_ATTRIB_ARRAY_SIZE=34339 VERTEX_ATTRIB_ARRAY_STRIDE=34340
    VERTEX_ATTRIB_ARRAY_TYPE=34341 VERTEX_ATTRIB_ARRAY_NORMALIZED=34922 VERTEX_ATTRIB_ARRAY_POINTER=34373
    VERTEX_ATTRIB_ARRAY_BUFFER_BINDING=34975 IMPLEMENTATION_COLOR_READ_TYPE=35738 IMPLEMENTATION_COLOR_READ_FORMAT=35739
    COMPILE_STATUS=35713 LOW_FLOAT=36336 MEDIUM_FLOAT=36337 HIGH_FLOAT=36338 LOW_INT=36339 MEDIUM_INT=36340
    HIGH_INT=36341 FRAMEBUFFER=36160 RENDERBUFFER=36161 RGBA4=32854 RGB5_A1=32855 RGB565=36194 DEPTH_COMPONENT16=33189
    STENCIL_INDEX8=36168 DEPTH_STENCIL=34041 RENDERBUFFER_WIDTH=36162 RENDERBUFFER_HEIGHT=36163
    RENDERBUFFER_INTERNAL_FORMAT=36164 RENDERBUFFER_RED_SIZE=36176 RENDERBUFFER_GREEN_SIZE=36177
    RENDERBUFFER_BLUE_SIZE=36178 RENDERBUFFER_ALPHA_SIZE=36179 RENDERBUFFER_DEPTH_SIZE=36180
    RENDERBUFFER_STENCIL_SIZE=36181 FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE=36048 FRAMEBUFFER_ATTACHMENT_OBJECT_NAME=36049
    FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL=36050 FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE=36051
    COLOR_ATTACHMENT0=36064 DEPTH_ATTACHMENT=36096 STENCIL_ATTACHMENT=36128 DEPTH_STENCIL_ATTACHMENT=33306 NONE=0
    FRAMEBUFFER_COMPLETE=36053 FRAMEBUFFER_INCOMPLETE_ATTACHMENT=36054 FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT=36055
    FRAMEBUFFER_INCOMPLETE_DIMENSIONS=36057 FRAMEBUFFER_UNSUPPORTED=36061 FRAMEBUFFER_BINDING=36006
    RENDERBUFFER_BINDING=36007 MAX_RENDERBUFFER_SIZE=34024 INVALID_FRAMEBUFFER_OPERATION=1286 UNPACK_FLIP_Y_WEBGL=37440
    UNPACK_PREMULTIPLY_ALPHA_WEBGL=37441 CONTEXT_LOST_WEBGL=37442 UNPACK_COLORSPACE_CONVERSION_WEBGL=37443
    BROWSER_DEFAULT_WEBGL=37444 canvas:any drawingBufferWidth:finite drawingBufferHeight:finite
    getContextAttributes():any isContextLost():boolean getSupportedExtensions():any getExtension(string):any
    drawingBufferStorage(number,number,number):void activeTexture(number):void attachShader(any,any):void
    bindAttribLocation(any,number,string):void bindBuffer(number,any):void bindFramebuffer(number,any):void
    bindRenderbuffer(number,any):void bindTexture(number,any):void blendColor(number,number,number,number):void
    blendEquation(number):void blendEquationSeparate(number,number):void blendFunc(number,number):void
    blendFuncSeparate(number,number,number,number):void checkFramebufferStatus(number):count clear(number):void
    clearColor(number,number,number,number):void clearDepth(number):void clearStencil(number):void
    colorMask(boolean,boolean,boolean,boolean):void compileShader(any):void
    copyTexImage2D(number,number,number,number,number,number,number,number):void
    copyTexSubImage2D(number,number,number,number,number,number,number,number):void createBuffer():object
    createFramebuffer():object createProgram():object createRenderbuffer():object createShader(number):object?
    createTexture():object cullFace(number):void deleteBuffer(any):void deleteFramebuffer(any):void
    deleteProgram(any):void deleteRenderbuffer(any):void deleteShader(any):void deleteTexture(any):void
    depthFunc(number):void depthMask(boolean):void depthRange(number,number):void detachShader(any,any):void
    disable(number):void disableVertexAttribArray(number):void drawArrays(number,number,number):void
    drawElements(number,number,number,number):void enable(number):void enableVertexAttribArray(number):void
    finish():void flush():void framebufferRenderbuffer(number,number,number,any):void
    framebufferTexture2D(number,number,number,any,number):void frontFace(number):void generateMipmap(number):void
    getActiveAttrib(any,number):object? getActiveUniform(any,number):object? getAttachedShaders(any):any
    getAttribLocation(any,string):finite getBufferParameter(number,number):any getParameter(number):any getError():count
    getFramebufferAttachmentParameter(number,number,number):any getProgramParameter(any,number):any
    getProgramInfoLog(any):string? getRenderbufferParameter(number,number):any getShaderParameter(any,number):any
    getShaderPrecisionFormat(number,number):object? getShaderInfoLog(any):string? getShaderSource(any):string?
    getTexParameter(number,number):any getUniform(any,any):any getUniformLocation(any,string):object?
    getVertexAttrib(number,number):any getVertexAttribOffset(number,number):finite hint(number,number):void
    isBuffer(any):boolean isEnabled(number):boolean isFramebuffer(any):boolean isProgram(any):boolean
    isRenderbuffer(any):boolean isShader(any):boolean isTexture(any):boolean lineWidth(number):void
    linkProgram(any):void pixelStorei(number,number):void polygonOffset(number,number):void
    renderbufferStorage(number,number,number,number):void sampleCoverage(number,boolean):void
    scissor(number,number,number,number):void shaderSource(any,string):void stencilFunc(number,number,number):void
    stencilFuncSeparate(number,number,number,number):void stencilMask(number):void
    stencilMaskSeparate(number,number):void stencilOp(number,number,number):void
    stencilOpSeparate(number,number,number,number):void texParameterf(number,number,number):void
    texParameteri(number,number,number):void uniform1f(any,number):void uniform2f(any,number,number):void
    uniform3f(any,number,number,number):void uniform4f(any,number,number,number,number):void uniform1i(any,number):void
    uniform2i(any,number,number):void uniform3i(any,number,number,number):void
    uniform4i(any,number,number,number,number):void useProgram(any):void validateProgram(any):void
    vertexAttrib1f(number,number):void vertexAttrib2f(number,number,number):void
    vertexAttrib3f(number,number,number,number):void vertexAttrib4f(number,number,number,number,number):void
    vertexAttrib1fv(number,any):void vertexAttrib2fv(number,any):void vertexAttrib3fv(number,any):void
    vertexAttrib4fv(number,any):void vertexAttribPointer(number,number,number,boolean,number,number):void
    viewport(number,number,number,number):void makeXRCompatible():any bufferData(number,number,number):void
    bufferData(number,any,number):void bufferSubData(number,number,any):void
    compressedTexImage2D(number,number,number,number,number,number,any):void
    compressedTexSubImage2D(number,number,number,number,number,number,number,any):void
    readPixels(number,number,number,number,number,number,any):void
    texImage2D(number,number,number,number,number,number,number,number,any):void
    texImage2D(number,number,number,number,number,any):void
    texSubImage2D(number,number,number,number,number,number,number,number,any):void
    texSubImage2D(number,number,number,number,number,number,any):void uniform1fv(any,any):void uniform2fv(any,any):void
    uniform3fv(any,any):void uniform4fv(any,any):void uniform1iv(any,any):void uniform2iv(any,any):void
    uniform3iv(any,any):void uniform4iv(any,any):void uniformMatrix2fv(any,boolean,any):void
    uniformMatrix3fv(any,boolean,any):void uniformMatrix4fv(any,boolean,any):void`,
  "<WheelEvent>": `
    <MouseEvent> deltaX:finite deltaY:finite deltaZ:finite deltaMode:count`,
  window: `
    <EventTarget> matchMedia(string):<MediaQueryList> screen:<Screen> visualViewport:object? moveTo(number,number):void
    moveBy(number,number):void resizeTo(number,number):void resizeBy(number,number):void innerWidth:finite
    innerHeight:finite scrollX:finite scrollY:finite scroll(any=):any scroll(number,number):any scrollTo(any=):any
    scrollTo(number,number):any scrollBy(any=):any scrollBy(number,number):any screenX:finite screenLeft:finite
    screenY:finite screenTop:finite outerWidth:finite outerHeight:finite devicePixelRatio:finite
    getComputedStyle(any,string=):object window:any self:any document:<Document> name:string/string location:<Location>
    history:object customElements:object locationbar:object menubar:object personalbar:object scrollbars:object
    statusbar:object toolbar:object close():void closed:boolean stop():void focus():void frames:any length:count top:any
    opener:any parent:any frameElement:<Element>? open(string="",string="_blank",string=""):any navigator:<Navigator>
    alert():void alert(string):void confirm(string=""):boolean prompt(string="",string=""):string? print():void
    postMessage(any,string,any=):void postMessage(any,any=):void getSelection():object? speechSynthesis:object
    indexedDB:object fetch(any,any=):any performance:<Performance> origin:string isSecureContext:boolean
    crossOriginIsolated:boolean btoa(string):string atob(string):any setTimeout(any,number=0,...any):finite
    clearTimeout(number=0):void setInterval(any,number=0,...any):finite clearInterval(number=0):void
    queueMicrotask(any):void createImageBitmap(any,any=):any createImageBitmap(any,number,number,number,number,any=):any
    crypto:object requestAnimationFrame(any):count cancelAnimationFrame(number):void sessionStorage:<Storage>
    localStorage:<Storage>`,
};

/** Methods of those interfaces whose names other interfaces use too. */
export const SHARED_METHODS = `
    open close getElementById getAnimations prepend append createExpression evaluate scroll stop focus prompt
    postMessage fetch requestAnimationFrame cancelAnimationFrame load play pause blur getClientRects
    getBoundingClientRect hasAttributes getAttributeNames getAttribute setAttribute removeAttribute toggleAttribute
    hasAttribute before after replaceWith remove decode getModifierState item namedItem contains add replace supports
    checkValidity reportValidity setCustomValidity select toJSON getEntries getEntriesByType getEntriesByName getContext
    captureStream restore reset scale rotate translate isPointInStroke measureText assign reload getItem removeItem
    clear createBuffer resume suspend setSinkId connect disconnect start getFrequencyResponse createTexture disable
    enable finish flush getParameter createSampler`;

/** Attributes of the page's objects that no standard defines as a stored value. */
export const LAYOUT_ATTRIBUTES: Record<string, string> = {
  "<SVGElement>": `
    ownerSVGElement viewportElement focusGroup focusGroupStart currentScale disabled crossOrigin orient referrerPolicy
    targetElement`,
  "<Document>": `
    rootElement namedFlows activeViewTransition scrollingElement wasDiscarded pictureInPictureEnabled prerendering
    timeline fonts pictureInPictureElement browsingTopics caretRangeFromPoint createTouch createTouchList
    enableStyleSheetsForSet featurePolicy lastStyleSheetSet mozSetImageElement preferredStyleSheetSet releaseCapture
    requestStorageAccessFor selectedStyleSheetSet styleSheetSets xmlEncoding xmlStandalone xmlVersion`,
  "<HTMLElement>": `
    credentialless connectionAllowlist csp privateToken scrollParent offsetParent offsetTop offsetLeft offsetWidth
    offsetHeight editContext innerText outerText isContentEditable virtualKeyboardPolicy anchorElement focusGroup
    focusGroupStart`,
  window: `
    credentialless orientation crashReport innerWidth innerHeight scrollX pageXOffset scrollY pageYOffset screenX
    screenLeft screenY screenTop outerWidth outerHeight devicePixelRatio fence portalHost launchQueue scheduler
    trustedTypes pushManager clearImmediate dump find fullScreen getDefaultComputedStyle mozInnerScreenX mozInnerScreenY
    requestFileSystem resolveLocalFileSystemURL scrollByLines scrollByPages scrollMaxX scrollMaxY setImmediate
    sharedStorage styleMedia updateCommands webkitConvertPointFromNodeToPage webkitConvertPointFromPageToNode`,
  "<HTMLMediaElement>": `
    sinkId mediaKeys disableRemotePlayback controller controlsList mediaGroup mozAudioCaptured
    mozCaptureStreamUntilEnded mozFragmentEnd mozGetMetadata`,
  "<Element>": `
    activeViewTransition scrollTop scrollLeft scrollWidth scrollHeight clientTop clientLeft clientWidth clientHeight
    currentCSSZoom regionOverset afterHTML afterHTMLUnsafe appendHTML appendHTMLUnsafe beforeHTML beforeHTMLUnsafe
    prependHTML prependHTMLUnsafe replaceWithHTML replaceWithHTMLUnsafe scrollIntoViewIfNeeded scrollLeftMax
    scrollTopMax setCapture streamAfterHTML streamAfterHTMLUnsafe streamAppendHTML streamAppendHTMLUnsafe
    streamBeforeHTML streamBeforeHTMLUnsafe streamHTML streamHTMLUnsafe streamPrependHTML streamPrependHTMLUnsafe
    streamReplaceWithHTML streamReplaceWithHTMLUnsafe`,
  "<HTMLImageElement>": `
    x y width height attributionSrc sharedStorageWritable`,
  "<MouseEvent>": `
    pageX pageY x y offsetX offsetY layerX layerY`,
  "<DocumentFragment>": `
    pictureInPictureElement`,
  "<CharacterData>": `
    afterHTML afterHTMLUnsafe beforeHTML beforeHTMLUnsafe replaceWithHTML replaceWithHTMLUnsafe streamAfterHTML
    streamAfterHTMLUnsafe streamBeforeHTML streamBeforeHTMLUnsafe streamReplaceWithHTML streamReplaceWithHTMLUnsafe`,
  "<HTMLInputElement>": `
    webkitdirectory webkitEntries capture height width incremental`,
  "<HTMLAnchorElement>": `
    attributionSourceId attributionSrc hrefTranslate interestForElement toString`,
  "<HTMLVideoElement>": `
    disablePictureInPicture mozDecodedFrames mozFrameDelay mozHasAudio mozPaintedFrames mozParsedFrames
    mozPresentedFrames`,
  "<HTMLButtonElement>": `
    interestForElement`,
  "<HTMLCanvasElement>": `
    captureElementImage clearElementGeometry content getElementImageDefaultSize getElementTransform mozOpaque
    mozPrintCallback requestPaint updateElementGeometry`,
  "<Location>": `
    toString`,
  "<UIEvent>": `
    sourceCapabilities dataTransfer`,
  "<WheelEvent>": `
    wheelDelta wheelDeltaX wheelDeltaY`,
  "<TouchEvent>": `
    touches targetTouches changedTouches altKey metaKey ctrlKey shiftKey`,
  "<KeyboardEvent>": `
    keyIdentifier`,
};

/** Attributes of the page's objects that can be set. */
export const WRITABLE_ATTRIBUTES = `
    nonce autofocus tabIndex style currentScale type media title disabled crossOrigin orient download ping rel relList
    referrerPolicy protocol username password host hostname port pathname search hash hreflang location domain cookie
    dir body designMode fgColor linkColor vlinkColor alinkColor bgColor adoptedStyleSheets credentialless
    connectionAllowlist csp src srcdoc name sandbox allow allowFullscreen width height loading align scrolling
    frameBorder longDesc marginHeight marginWidth privateToken containerTiming containerTimingIgnore editContext lang
    translate hidden inert accessKey draggable spellcheck writingSuggestions autocapitalize autocorrect innerText
    outerText popover headingOffset headingReset contentEditable enterKeyHint inputMode virtualKeyboardPolicy text href
    target as integrity sizes imageSrcset imageSizes blocking fetchPriority charset rev httpEquiv content scheme cite
    compact value dateTime srcset data archive code declare hspace standby vspace codeBase codeType useMap border kind
    srclang label default alt coords shape noHref span ch chOff vAlign acceptCharset action autocomplete enctype
    encoding method noValidate htmlFor defaultValue min max low high optimum open returnValue closedBy noModule async
    defer event shadowRootMode shadowRootDelegatesFocus shadowRootSerializable shadowRootSlotAssignment
    shadowRootClonable shadowRootCustomElementRegistry behavior direction loop scrollAmount scrollDelay trueSpeed cols
    rows noResize color face size valueType status opener srcObject preload currentTime defaultPlaybackRate playbackRate
    preservesPitch autoplay controls volume muted defaultMuted disableRemotePlayback link vLink aLink background part
    scrollTop scrollLeft id className classList slot elementTiming innerHTML outerHTML role ariaActiveDescendantElement
    ariaAtomic ariaAutoComplete ariaBrailleLabel ariaBrailleRoleDescription ariaBusy ariaChecked ariaColCount
    ariaColIndex ariaColIndexText ariaColSpan ariaControlsElements ariaCurrent ariaDescribedByElements ariaDescription
    ariaDetailsElements ariaDisabled ariaErrorMessageElements ariaExpanded ariaFlowToElements ariaHasPopup ariaHidden
    ariaInvalid ariaKeyShortcuts ariaLabel ariaLabelledByElements ariaLevel ariaLive ariaModal ariaMultiLine
    ariaMultiSelectable ariaOrientation ariaOwnsElements ariaPlaceholder ariaPosInSet ariaPressed ariaReadOnly
    ariaRelevant ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowIndexText ariaRowSpan ariaSelected
    ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText isMap decoding lowsrc nodeValue
    textContent webkitdirectory capture accept alpha defaultChecked checked colorSpace dirName files formAction
    formEnctype formMethod formNoValidate formTarget indeterminate maxLength minLength multiple pattern placeholder
    readOnly required step valueAsDate valueAsNumber selectionStart selectionEnd selectionDirection popoverTargetElement
    popoverTargetAction length selectedIndex version noShade reversed start attributionSourceId clear poster playsInline
    disablePictureInPicture caption tHead tFoot frame rules summary cellPadding cellSpacing colSpan rowSpan headers
    scope abbr axis noWrap command commandForElement defaultSelected selected wrap`;

export const TAG_INTERFACES = `
    a:<HTMLAnchorElement> audio:<HTMLAudioElement> b:<HTMLElement> body:<HTMLBodyElement> br:<HTMLBRElement>
    button:<HTMLButtonElement> canvas:<HTMLCanvasElement> center:<HTMLElement> div:<HTMLDivElement> footer:<HTMLElement>
    h1:<HTMLHeadingElement> h2:<HTMLHeadingElement> h3:<HTMLHeadingElement> h4:<HTMLHeadingElement>
    h5:<HTMLHeadingElement> h6:<HTMLHeadingElement> head:<HTMLHeadElement> header:<HTMLElement> hr:<HTMLHRElement>
    html:<HTMLHtmlElement> i:<HTMLElement> img:<HTMLImageElement> input:<HTMLInputElement> label:<HTMLLabelElement>
    li:<HTMLLIElement> main:<HTMLElement> nav:<HTMLElement> ol:<HTMLOListElement> option:<HTMLOptionElement>
    p:<HTMLParagraphElement> pre:<HTMLPreElement> progress:<HTMLProgressElement> section:<HTMLElement>
    select:<HTMLSelectElement> span:<HTMLSpanElement> style:<HTMLStyleElement> table:<HTMLTableElement>
    tbody:<HTMLTableSectionElement> td:<HTMLTableCellElement> textarea:<HTMLTextAreaElement> th:<HTMLTableCellElement>
    tr:<HTMLTableRowElement> ul:<HTMLUListElement> video:<HTMLVideoElement>`;

/** The events of keyboards and pointers. */
export const EVENT_INTERFACES = `
    auxclick:<PointerEvent> click:<PointerEvent> contextmenu:<PointerEvent> dblclick:<MouseEvent>
    gotpointercapture:<PointerEvent> keydown:<KeyboardEvent> keypress:<KeyboardEvent> keyup:<KeyboardEvent>
    lostpointercapture:<PointerEvent> mousedown:<MouseEvent> mouseenter:<MouseEvent> mouseleave:<MouseEvent>
    mousemove:<MouseEvent> mouseout:<MouseEvent> mouseover:<MouseEvent> mouseup:<MouseEvent>
    pointercancel:<PointerEvent> pointerdown:<PointerEvent> pointerenter:<PointerEvent> pointerleave:<PointerEvent>
    pointermove:<PointerEvent> pointerout:<PointerEvent> pointerover:<PointerEvent> pointerrawupdate:<PointerEvent>
    pointerup:<PointerEvent> touchcancel:<TouchEvent> touchend:<TouchEvent> touchmove:<TouchEvent>
    touchstart:<TouchEvent> wheel:<WheelEvent>`;

/** Members of the window in some browser, besides those that the `globals` package lists. */
export const FURTHER_GLOBALS = `
    ANGLE_instanced_arrays AbortPaymentEvent AmbientLightSensor AnimationEffectReadOnly AnimationTrigger AsyncFunction
    AsyncGenerator AsyncGeneratorFunction AsyncIterator AudioTrack AudioTrackList AudioWorkletGlobalScope
    AudioWorkletProcessor AutofillEvent BackgroundFetchEvent BackgroundFetchUpdateUIEvent BeforeInstallPromptEvent
    BufferedChangeEvent CSS2Properties CSSCustomMediaRule CSSFontFeatureValuesMap CSSPrimitiveValue CSSValue
    CSSValueList CanMakePaymentEvent CanvasFilter Client ClientRect ClientRectList Clients ContactAddress
    ContactsManager ContentIndex ContentIndexEvent Coordinates Counter DataCue DedicatedWorkerGlobalScope
    DeprecationReportBody Directory DirectoryEntrySync DirectoryReaderSync EXT_blend_minmax EXT_clip_control
    EXT_color_buffer_float EXT_color_buffer_half_float EXT_disjoint_timer_query EXT_disjoint_timer_query_webgl2
    EXT_float_blend EXT_frag_depth EXT_polygon_offset_clamp EXT_sRGB EXT_shader_texture_lod EXT_texture_compression_bptc
    EXT_texture_compression_rgtc EXT_texture_filter_anisotropic EXT_texture_mirror_clamp_to_edge EXT_texture_norm16
    EnterPictureInPictureEvent EntrySync ExtendableCookieChangeEvent ExtendableEvent ExtendableMessageEvent FetchEvent
    FileEntrySync FileReaderSync FileSystemSync FileSystemSyncAccessHandle Generator GeneratorFunction GestureEvent
    HMDVRDevice HTMLMediaError HTMLModelElement InstallEvent InternalError InterventionReportBody
    KHR_parallel_shader_compile ML MLContext MLGraph MLGraphBuilder MLOperand MLTensor MOZ_WEBGL_compressed_texture_s3tc
    MOZ_WEBGL_depth_texture MOZ_WEBGL_lose_context MSCSSMatrix MSPointerEvent Magnetometer ManagedMediaSource
    ManagedSourceBuffer MediaController MediaStreamTrackHandle MerchantValidationEvent Metadata MouseScrollEvent
    MozCSSKeyframeRule MozCSSKeyframesRule MozNamedAttrMap MozWebSocket NDEFMessage NDEFReader NDEFReadingEvent
    NDEFRecord NotificationEvent OCSSKeyframesRule OES_draw_buffers_indexed OES_element_index_uint OES_fbo_render_mipmap
    OES_standard_derivatives OES_texture_float OES_texture_float_linear OES_texture_half_float
    OES_texture_half_float_linear OES_vertex_array_object OVR_multiview2 PaintRenderingContext2D PaintSize
    PaintWorkletGlobalScope PaymentRequestEvent PerformanceContainerTiming PeriodicSyncEvent Policy Position
    PositionError PositionSensorVRDevice PreferenceManager PreferenceObject PushEvent PushMessageData
    PushSubscriptionChangeEvent RGBColor RTCIceCandidateEvent RTCIdentityAssertion RTCRtpScriptTransformer
    RTCTransformEvent Rect Report SVGDiscardElement ServiceWorkerGlobalScope SharedStorageWorkletGlobalScope
    SharedWorkerGlobalScope StorageAccessHandle StyleMedia SyncEvent TypedArray VRDisplay VRDisplayCapabilities
    VRDisplayEvent VREyeParameters VRFieldOfView VRFrameData VRPose VRStageParameters VideoTrack VideoTrackGenerator
    VideoTrackList WEBGL_color_buffer_float WEBGL_compressed_texture_astc WEBGL_compressed_texture_etc
    WEBGL_compressed_texture_etc1 WEBGL_compressed_texture_pvrtc WEBGL_compressed_texture_s3tc
    WEBGL_compressed_texture_s3tc_srgb WEBGL_debug_renderer_info WEBGL_debug_shaders WEBGL_depth_texture
    WEBGL_draw_buffers WEBGL_lose_context WEBGL_multi_draw WEBKIT_EXT_texture_filter_anisotropic
    WEBKIT_WEBGL_compressed_texture_s3tc WEBKIT_WEBGL_depth_texture WEBKIT_WEBGL_lose_context WebGLTimerQueryEXT
    WebGLVertexArrayObjectOES WebKitAnimationEvent WebKitCSSKeyframeRule WebKitCSSKeyframesRule WebKitCSSMatrix
    WebKitMediaSource WebKitMutationObserver WebKitPoint WebKitSourceBuffer WebKitSourceBufferList WebKitSubtleCrypto
    WebKitTransitionEvent WindowClient WorkerGlobalScope WorkerLocation WorkerNavigator WorkletGlobalScope
    XRMediaBinding captureEvents clearImmediate dump fullScreen getDefaultComputedStyle getDigitalGoodsService maximize
    minimize mozCancelAnimationFrame mozIDBCursor mozIDBCursorWithValue mozIDBDatabase mozIDBFactory mozIDBIndex
    mozIDBKeyRange mozIDBObjectStore mozIDBOpenDBRequest mozIDBRequest mozIDBTransaction mozIDBVersionChangeEvent
    mozIndexedDB mozInnerScreenX mozInnerScreenY mozNotification mozOrientation mozRTCIceCandidate mozRTCPeerConnection
    mozRTCSessionDescription mozRequestAnimationFrame msCrypto navigate oAnimationEvent onfencedtreeclick
    onorientationchange onportalactivate onsnapchanged onsnapchanging ontouchcancel ontouchend ontouchmove ontouchstart
    onvrdisplayactivate onvrdisplayconnect onvrdisplaydeactivate onvrdisplaydisconnect onvrdisplaypresentchange
    onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart onwebkittransitionend orientation portalHost
    releaseEvents requestFileSystem resolveLocalFileSystemURL restore scrollByLines scrollByPages scrollMaxX scrollMaxY
    setImmediate setResizable sidebar updateCommands webcrypto webkitAudioContext webkitCancelAnimationFrame
    webkitConvertPointFromNodeToPage webkitConvertPointFromPageToNode webkitDirectoryEntrySync webkitDirectoryReaderSync
    webkitEntrySync webkitFileEntrySync webkitIDBCursor webkitIDBCursorWithValue webkitIDBDatabase webkitIDBFactory
    webkitIDBIndex webkitIDBKeyRange webkitIDBObjectStore webkitIDBOpenDBRequest webkitIDBRequest webkitIDBTransaction
    webkitIDBVersionChangeEvent webkitMediaStream webkitOfflineAudioContext webkitPerformanceEntry
    webkitRTCPeerConnection webkitRequestAnimationFrame webkitRequestFileSystem webkitResolveLocalFileSystemURL
    webkitSpeechGrammar webkitSpeechGrammarList webkitSpeechRecognition webkitSpeechRecognitionError
    webkitSpeechRecognitionEvent webkitURL`;
